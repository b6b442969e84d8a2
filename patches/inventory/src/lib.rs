//! Stands in for `inventory`, and collects nothing.
//!
//! Bevy uses that crate to list every type for reflection, which links all of that code into the program. The game
//! does not use reflection, and the code would add about 1 MB to the browser's download.
//! Remove when bevy_egui no longer turns on `bevy_reflect`'s default features; 0.42 does.

/// Declares a collection, which stays empty.
#[macro_export]
macro_rules! collect {
    ($kind:ty) => {};
}

/// Discards an item.
#[macro_export]
macro_rules! submit {
    ($($item:tt)*) => {};
}

/// The items of a collection. Callers write `inventory::iter::<T>` as a value.
pub enum Items<T> {
    /// There are none.
    #[expect(non_camel_case_types, reason = "it is the name that callers use")]
    iter,
    /// Never made. It gives the type its parameter.
    Unused(core::marker::PhantomData<T>),
}

pub use Items::iter;

impl<T: 'static> IntoIterator for Items<T> {
    type Item = &'static T;
    type IntoIter = core::iter::Empty<&'static T>;

    fn into_iter(self) -> Self::IntoIter {
        core::iter::empty()
    }
}
