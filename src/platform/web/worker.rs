//! The browser's worker: a Web Worker, started when it is first needed.

use std::error::Error;

use bevy::{log::warn, platform::time::Instant};
use vivarium_core::{
    Engine,
    play::{Link, Order, Reply, Request, Runner, Service, Universe},
};

use super::page;

/// Parcels beyond this wait for the next frame.
const BYTES_A_FRAME: usize = 8 << 20;

#[derive(Default)]
pub(crate) struct Worker {
    number: Option<u32>,
    link: Link<Request, Reply>,
    /// What is out on loan, so that it outlives a worker that fails.
    lent: Option<Universe>,
    order: Order,
    /// Does a slice a frame in place of a worker that has failed.
    stand_in: Option<Service>,
}

impl Worker {
    pub fn send(&mut self, request: Request) {
        if let Some(service) = &mut self.stand_in {
            return service.accept(request);
        }
        let (Request::Lend(_, order) | Request::Update(order)) = request;
        self.order = order;
        if let Request::Lend(runner, _) = &request {
            self.lent = Some(runner.universe().clone());
        }
        self.link.send(request);
        if let Err(error) = self.post() {
            self.stand_in_for_worker(&*error);
        }
    }

    /// What has come since the last call.
    pub fn receive(&mut self) -> Vec<Reply> {
        let mut replies = Vec::new();
        if let Some(service) = &mut self.stand_in {
            let began = Instant::now();
            service.work(|| began.elapsed(), |reply| replies.push(reply));
        } else if let Err(error) = self.collect(&mut replies) {
            self.stand_in_for_worker(&*error);
        }
        replies
    }

    fn post(&mut self) -> Result<(), Box<dyn Error>> {
        let (number, mut bytes) = (*self.number.get_or_insert_with(page::start_worker), 0);
        while bytes < BYTES_A_FRAME
            && let Some(parcel) = self.link.next_parcel()?
        {
            bytes += parcel.len();
            page::post_parcel(number, parcel);
        }
        Ok(())
    }

    fn collect(&mut self, replies: &mut Vec<Reply>) -> Result<(), Box<dyn Error>> {
        let (Some(number), mut bytes) = (self.number, 0) else { return Ok(()) };
        while bytes < BYTES_A_FRAME
            && let Some(parcel) = page::take_parcel(number).map_err(page::io_error)?
        {
            bytes += parcel.len();
            replies.extend(self.link.open(&parcel)?);
            self.lent.take_if(|_| matches!(replies.last(), Some(Reply::Returned(_))));
        }
        Ok(())
    }

    fn stand_in_for_worker(&mut self, error: &dyn Error) {
        warn!("The worker has stopped, so the page will do its work: {error}");
        self.link = Link::default();
        let service = self.stand_in.insert(Service::default());
        if let Some(universe) = self.lent.take() {
            service.accept(Request::Lend(Box::new(Runner::new(universe, Engine::new(1))), self.order));
        }
    }
}
