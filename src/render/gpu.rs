//! Connects to the GPU, and puts each frame on the window.

use std::sync::{Arc, OnceLock};
use std::{error::Error, mem::take, time::Duration};

use bevy::window::{ExitSystems, Monitor, PrimaryWindow, RawHandleWrapper};
use bevy::{prelude::*, tasks::block_on};
use bevy_egui::egui::{ClippedPrimitive, TexturesDelta, epaint::Primitive};
use bevy_egui::{EguiOutput, EguiRenderOutput};
use egui_wgpu::{Renderer, RendererOptions, ScreenDescriptor};
use web_time::Instant;
use wgpu::{CurrentSurfaceTexture, Device, PresentMode, Queue, Surface, SurfaceConfiguration, SurfaceTexture};

use super::{Layers, board_pass::BoardPass};
use crate::{
    model::{IsReady, Redraw},
    platform,
};

const LEAST_MILLIHERTZ: u32 = 60_000;

pub(super) fn plugin(app: &mut App) {
    let present = (present, keep_pace).chain().run_if(|gpu: Option<NonSend<Gpu>>| gpu.is_some());
    app.init_resource::<IsReady>();
    // Work is saved after `ExitSystems`, so an exit must be asked for before them.
    app.add_systems(Last, (connect, present, forget_egui_textures, exit_if_lost).chain().before(ExitSystems));
}

struct Gpu {
    surface: Surface<'static>,
    configuration: SurfaceConfiguration,
    device: Device,
    queue: Queue,
    /// Why the GPU has gone, if it has, as when its driver is reset.
    loss: Arc<OnceLock<String>>,
    board: BoardPass,
    egui: Renderer,
    /// The interface that is on the window, with its size and scale, unless the window has to be drawn again.
    shown: Option<(Vec<ClippedPrimitive>, UVec2, f32)>,
}

/// Connects once there is a real window, which in the tests is never.
fn connect(
    world: &mut World,
    windows: &mut QueryState<&RawHandleWrapper, (With<PrimaryWindow>, Added<RawHandleWrapper>)>,
) {
    let Ok(window) = windows.single(world) else { return };
    match block_on(Gpu::new(window)) {
        Ok(gpu) => world.insert_non_send(gpu),
        Err(cause) => give_up(world, &cause),
    }
}

fn exit_if_lost(world: &mut World) {
    let Some(cause) = world.get_non_send::<Gpu>().and_then(|gpu| gpu.loss.get().cloned()) else { return };
    world.remove_non_send::<Gpu>();
    give_up(world, &cause);
}

fn give_up(world: &mut World, cause: &dyn std::fmt::Display) {
    platform::explain_lack("a usable GPU", cause);
    world.write_message(AppExit::error());
}

fn present(
    (mut gpu, mut layers): (NonSendMut<Gpu>, ResMut<Layers>),
    window: Single<&Window, With<PrimaryWindow>>,
    egui: Single<(&EguiRenderOutput, &EguiOutput)>,
    (is_ready, mut redraw): (Res<IsReady>, Redraw),
) {
    let (EguiRenderOutput { paint_jobs, textures_delta }, output) = *egui;
    if gpu.board.upload(&mut layers) | gpu.upload(textures_delta) || !platform::KEEPS_LAST_FRAME {
        gpu.shown = None;
    }
    let size = window.physical_size().min(UVec2::splat(gpu.device.limits().max_texture_dimension_2d));
    // Behind a loading screen, one frame is enough to set the driver compiling the shaders.
    let is_unseen = platform::KEEPS_LAST_FRAME && !is_ready.0 && gpu.configuration.width > 0;
    if size.min_element() > 0 && !is_unseen && !gpu.shows(paint_jobs, size, output.pixels_per_point) {
        match gpu.next_frame(size) {
            Ok(frame) => gpu.draw(frame, paint_jobs, output.pixels_per_point),
            Err(is_worth_retrying) => redraw.request_if(is_worth_retrying),
        }
    }
    textures_delta.free.iter().for_each(|id| gpu.egui.free_texture(id));
}

/// Waits out the rest of the frame's time, where presenting does not wait for the display.
fn keep_pace(gpu: NonSend<Gpu>, monitors: Query<&Monitor>, mut last: Local<Option<Instant>>) {
    if gpu.configuration.present_mode == PresentMode::Mailbox {
        let millihertz = monitors.iter().filter_map(|it| it.refresh_rate_millihertz).fold(LEAST_MILLIHERTZ, u32::max);
        let interval = Duration::from_secs(1000) / millihertz;
        std::thread::sleep(last.map_or(Duration::ZERO, |last| interval.saturating_sub(last.elapsed())));
        *last = Some(Instant::now());
    }
}

/// egui insists that its changes are taken, even with no GPU to give them to.
fn forget_egui_textures(mut output: Single<&mut EguiRenderOutput>) {
    take(&mut output.textures_delta).clear();
}

impl Gpu {
    async fn new(window: &RawHandleWrapper) -> Result<Self, Box<dyn Error>> {
        let is_wayland = matches!(window.get_window_handle(), wgpu::rwh::RawWindowHandle::Wayland(_));
        #[expect(unsafe_code, reason = "Bevy gives no safe handle that outlives a system")]
        // SAFETY: the handle may be used only on the main thread, where exclusive systems and `NonSend` data stay.
        let window = Arc::new(unsafe { window.get_handle() });
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor {
            flags: wgpu::InstanceFlags::empty().with_env(),
            ..wgpu::InstanceDescriptor::new_with_display_handle_from_env(Box::new(Display(window.clone())))
        });
        let surface = instance.create_surface(window)?;
        let adapter = wgpu::util::initialize_adapter_from_env_or_default(&instance, Some(&surface)).await?;
        let required_limits = wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits());
        let memory_hints = wgpu::MemoryHints::MemoryUsage;
        let (device, queue) =
            adapter.request_device(&wgpu::DeviceDescriptor { required_limits, memory_hints, ..default() }).await?;
        // By default an error is a panic, which would lose the work that closing saves.
        device.on_uncaptured_error(Arc::new(|error| error!("The GPU could not draw: {error}")));
        let loss = Arc::new(OnceLock::new());
        let noted = loss.clone();
        device.set_device_lost_callback(move |_, cause| _ = noted.set(cause));

        let capabilities = surface.get_capabilities(&adapter);
        // Under Wayland, `Fifo` waits for as long as the window is out of sight, so the game could not save or close.
        let can_hurry = is_wayland && capabilities.present_modes.contains(&PresentMode::Mailbox);
        let present_mode = if can_hurry { PresentMode::Mailbox } else { PresentMode::Fifo };
        // egui's colours are made for blending as they are stored, so the format must not convert them.
        let format = egui_wgpu::preferred_framebuffer_format(&capabilities.formats)?;
        let usual = surface.get_default_config(&adapter, 0, 0).ok_or("it cannot draw on the window")?;
        let configuration = SurfaceConfiguration { format, present_mode, ..usual };
        let egui = Renderer::new(&device, format, RendererOptions { dithering: false, ..default() });
        let board = BoardPass::new(device.clone(), queue.clone(), format);
        Ok(Self { surface, configuration, device, queue, loss, board, egui, shown: None })
    }

    /// Sends the GPU egui's new textures, and returns whether there were any.
    fn upload(&mut self, textures: &TexturesDelta) -> bool {
        for (&id, changes) in &textures.set {
            changes.iter().for_each(|change| self.egui.update_texture(&self.device, &self.queue, id, change));
        }
        !textures.set.is_empty()
    }

    fn shows(&self, interface: &[ClippedPrimitive], size: UVec2, pixels_per_point: f32) -> bool {
        let is_same = |(one, other): (&ClippedPrimitive, &ClippedPrimitive)| {
            one.clip_rect == other.clip_rect
                && matches!((&one.primitive, &other.primitive), (Primitive::Mesh(one), Primitive::Mesh(other)) if one == other)
        };
        self.shown.as_ref().is_some_and(|shown| {
            (shown.0.len(), shown.1, shown.2) == (interface.len(), size, pixels_per_point)
                && shown.0.iter().zip(interface).all(is_same)
        })
    }

    /// If the window has no frame to give, the error says whether it may have one at once.
    fn next_frame(&mut self, size: UVec2) -> Result<SurfaceTexture, bool> {
        if size != UVec2::new(self.configuration.width, self.configuration.height) {
            (self.configuration.width, self.configuration.height) = size.into();
            self.surface.configure(&self.device, &self.configuration);
        }
        match self.surface.get_current_texture() {
            CurrentSurfaceTexture::Success(frame) | CurrentSurfaceTexture::Suboptimal(frame) => Ok(frame),
            CurrentSurfaceTexture::Outdated | CurrentSurfaceTexture::Lost => {
                self.configuration.width = 0;
                Err(true)
            }
            _ => Err(false),
        }
    }

    fn draw(&mut self, frame: SurfaceTexture, interface: &[ClippedPrimitive], pixels_per_point: f32) {
        let size_in_pixels = [self.configuration.width, self.configuration.height];
        let screen = ScreenDescriptor { size_in_pixels, pixels_per_point };
        let mut encoder = self.device.create_command_encoder(&default());
        self.egui.update_buffers(&self.device, &self.queue, &mut encoder, interface, &screen);
        let view = &frame.texture.create_view(&default());
        let ops = wgpu::Operations { load: wgpu::LoadOp::Clear(wgpu::Color::BLACK), store: wgpu::StoreOp::Store };
        let color_attachments =
            &[Some(wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops })];
        let mut pass =
            encoder.begin_render_pass(&wgpu::RenderPassDescriptor { color_attachments, ..default() }).forget_lifetime();
        self.board.draw(&mut pass);
        self.egui.render(&mut pass, interface, &screen);
        drop(pass);
        self.queue.submit([encoder.finish()]);
        self.queue.present(frame);
        self.shown = platform::KEEPS_LAST_FRAME.then(|| (interface.to_vec(), size_in_pixels.into(), pixels_per_point));
    }
}

/// The connection to the window system, which OpenGL needs. wgpu wants it to be `Debug`, and Bevy's handle is not.
struct Display(Arc<bevy::window::ThreadLockedRawWindowHandleWrapper>);

impl std::fmt::Debug for Display {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("Display")
    }
}

impl wgpu::rwh::HasDisplayHandle for Display {
    fn display_handle(&self) -> Result<wgpu::rwh::DisplayHandle<'_>, wgpu::rwh::HandleError> {
        self.0.display_handle()
    }
}
