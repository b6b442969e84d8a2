//! The pipeline of the board's shader, and the GPU's copy of each layer.

use std::mem::take;

use bevy::prelude::default;
use wgpu::{BindGroup, BindingResource, Buffer, Device, Queue, RenderPass, RenderPipeline, Texture, TextureFormat};

use super::{Layer, Layers, Look, Texels};

pub(super) struct BoardPass {
    device: Device,
    queue: Queue,
    /// For the board and then for the layer over it, which alone pays for blending.
    pipelines: [RenderPipeline; 2],
    copies: [Option<LayerCopy>; 2],
    atlas: Option<Texture>,
}

struct LayerCopy {
    look: Look,
    uniforms: Buffer,
    /// The cells, the states, the atlas and the transitions, as the shader numbers them.
    textures: [Texture; 4],
    bindings: BindGroup,
}

impl BoardPass {
    pub fn new(device: Device, queue: Queue, format: TextureFormat) -> Self {
        let source = wgpu::ShaderSource::Wgsl(vivarium_assets::BOARD_SHADER.into());
        let module = &device.create_shader_module(wgpu::ShaderModuleDescriptor { label: Some("board"), source });
        let pipelines = [None, Some(wgpu::BlendState::ALPHA_BLENDING)].map(|blend| {
            let targets = &[Some(wgpu::ColorTargetState { format, blend, write_mask: default() })];
            device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
                label: Some("board"),
                layout: None,
                vertex: wgpu::VertexState { module, entry_point: None, compilation_options: default(), buffers: &[] },
                fragment: Some(wgpu::FragmentState {
                    module,
                    entry_point: None,
                    compilation_options: default(),
                    targets,
                }),
                primitive: default(),
                depth_stencil: None,
                multisample: default(),
                multiview_mask: None,
                cache: None,
            })
        });
        Self { device, queue, pipelines, copies: default(), atlas: None }
    }

    /// Sends the GPU whatever has changed, and returns whether anything had.
    pub fn upload(&mut self, layers: &mut Layers) -> bool {
        let mut is_changed = layers.atlas.is_new;
        let atlas = self.upload_texels(&mut layers.atlas, self.atlas.as_ref());
        let rerun = layers.rerun.as_mut().filter(|layer| layer.pictured.is_some());
        for (index, layer) in [Some(&mut layers.board), rerun].into_iter().enumerate() {
            let before = self.copies[index].take();
            is_changed |= before.as_ref().map(|it| it.look) != layer.as_ref().map(|it| it.look)
                || layer.as_ref().is_some_and(|it| it.cells.is_new || it.transitions.is_new);
            self.copies[index] = layer.map(|layer| self.upload_layer(layer, &atlas, before, &self.pipelines[index]));
        }
        self.atlas = Some(atlas);
        is_changed
    }

    fn upload_layer(
        &self,
        layer: &mut Layer,
        atlas: &Texture,
        before: Option<LayerCopy>,
        pipeline: &RenderPipeline,
    ) -> LayerCopy {
        let old = |index: usize| before.as_ref().map(|it| &it.textures[index]);
        let textures = [
            self.upload_texels(&mut layer.cells, old(0)),
            self.upload_texels(&mut layer.states, old(1)),
            atlas.clone(),
            self.upload_texels(&mut layer.transitions, old(3)),
        ];
        let is_written = before.as_ref().is_some_and(|it| it.look == layer.look);
        let Some(copy) = before.filter(|it| it.textures == textures) else {
            return self.bind(layer.look, textures, pipeline);
        };
        if !is_written {
            self.queue.write_buffer(&copy.uniforms, 0, bytemuck::bytes_of(&layer.look));
        }
        LayerCopy { look: layer.look, ..copy }
    }

    fn bind(&self, look: Look, textures: [Texture; 4], pipeline: &RenderPipeline) -> LayerCopy {
        let uniforms = self.device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: size_of::<Look>() as u64,
            usage: wgpu::BufferUsages::UNIFORM | wgpu::BufferUsages::COPY_DST,
            mapped_at_creation: false,
        });
        self.queue.write_buffer(&uniforms, 0, bytemuck::bytes_of(&look));
        let views = textures.each_ref().map(|texture| texture.create_view(&default()));
        let resources =
            [uniforms.as_entire_binding()].into_iter().chain(views.iter().map(BindingResource::TextureView));
        let entries =
            &Vec::from_iter((0..).zip(resources).map(|(binding, resource)| wgpu::BindGroupEntry { binding, resource }));
        let layout = &pipeline.get_bind_group_layout(0);
        let bindings = self.device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries });
        LayerCopy { look, uniforms, textures, bindings }
    }

    /// Returns a texture that holds the texels. It is the old one if that has their shape.
    fn upload_texels(&self, texels: &mut Texels, old: Option<&Texture>) -> Texture {
        let size = wgpu::Extent3d { width: texels.size.x, height: texels.size.y, depth_or_array_layers: 1 };
        let old = old.filter(|it| it.size() == size && it.format() == texels.format);
        let texture = old.cloned().unwrap_or_else(|| {
            self.device.create_texture(&wgpu::TextureDescriptor {
                label: None,
                size,
                mip_level_count: 1,
                sample_count: 1,
                dimension: wgpu::TextureDimension::D2,
                format: texels.format,
                usage: wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST,
                view_formats: &[],
            })
        });
        if take(&mut texels.is_new) || old.is_none() {
            let layout =
                wgpu::TexelCopyBufferLayout { bytes_per_row: Some(size.width * texels.bytes_per_texel()), ..default() };
            self.queue.write_texture(texture.as_image_copy(), &texels.bytes, layout, size);
        }
        texture
    }

    pub fn draw(&self, pass: &mut RenderPass) {
        for (pipeline, copy) in self.pipelines.iter().zip(&self.copies) {
            let Some(copy) = copy else { continue };
            pass.set_pipeline(pipeline);
            pass.set_bind_group(0, &copy.bindings, &[]);
            pass.draw(0..3, 0..1);
        }
    }
}
