//! Borrowed elements that know their type, their number and their device.

use std::ffi::c_void;
use std::marker::PhantomData;
use std::{fmt, ptr};

use crate::{DType, Element, sys};

pub(crate) const HOST: i32 = -1;
const IN_PLACE: sys::opl_dtype = -1;

/// A type and a place, aligned so that the two compare as one word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, align(8))]
pub(crate) struct Kind {
    pub dtype: sys::opl_dtype,
    pub cuda_device: i32,
}

/// A view without its lifetime and mutability.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Region {
    pub data: *mut c_void,
    pub count: usize,
    pub kind: Kind,
}

// SAFETY: It stands for a borrowed slice of elements, which are Send and Sync. The views and
// executions that hold it carry the borrow.
unsafe impl Send for Region {}
// SAFETY: As above.
unsafe impl Sync for Region {}

impl Region {
    pub const NONE: Self = Self::new(ptr::null(), 0, sys::OPL_DTYPE_AUTO, HOST);

    pub const fn new(data: *const c_void, count: usize, dtype: i32, cuda_device: i32) -> Self {
        let kind = Kind { dtype, cuda_device };
        let data = data.cast_mut();
        Self { data, count, kind }
    }

    pub fn of<T: Element>(data: *const T, count: usize, cuda_device: i32) -> Self {
        Self::new(data.cast(), count, T::DTYPE as i32, cuda_device)
    }

    #[inline]
    pub fn is_in_place(&self) -> bool {
        self.kind.dtype == IN_PLACE
    }
}

impl fmt::Display for Region {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(dtype) = DType::from_code(self.kind.dtype) else {
            return formatter.write_str("no data");
        };
        match self.kind.cuda_device {
            HOST => write!(formatter, "{} {dtype} in host memory", self.count),
            ordinal => write!(formatter, "{} {dtype} in cuda:{ordinal}", self.count),
        }
    }
}

/// An input's data. It is made from a shared slice, array, `Vec` or [`Buffer`](crate::Buffer).
#[derive(Clone, Copy, Debug)]
pub struct View<'a>(pub(crate) Region, pub(crate) PhantomData<&'a [u8]>);

/// An output's data. It is made from a mutable slice, array, `Vec` or [`Buffer`](crate::Buffer).
#[derive(Debug)]
pub struct ViewMut<'a>(pub(crate) Region, pub(crate) PhantomData<&'a mut [u8]>);

impl View<'_> {
    /// Stands for the op's first output, where the op allows an input to be overwritten.
    pub const IN_PLACE: Self = Self(Region::new(ptr::null(), 0, IN_PLACE, HOST), PhantomData);

    /// Views CUDA memory that another library owns.
    ///
    /// # Safety
    /// `data` must point to `count` elements on that device, and they must stay allocated and
    /// unwritten until the work queued on them is done.
    pub unsafe fn from_cuda<T: Element>(data: *const T, count: usize, ordinal: u16) -> Self {
        Self(Region::of(data, count, ordinal.into()), PhantomData)
    }
}

impl ViewMut<'_> {
    /// Views CUDA memory that another library owns.
    ///
    /// # Safety
    /// `data` must point to `count` elements on that device, and they must stay allocated and
    /// otherwise unused until the work queued on them is done.
    pub unsafe fn from_cuda<T: Element>(data: *mut T, count: usize, ordinal: u16) -> Self {
        Self(Region::of(data, count, ordinal.into()), PhantomData)
    }
}

macro_rules! views_of {
    ($container:ty $(, $length:ident)?) => {
        impl<'a, T: Element $(, const $length: usize)?> From<&'a $container> for View<'a> {
            fn from(elements: &'a $container) -> Self {
                Self(Region::of(elements.as_ptr(), elements.len(), HOST), PhantomData)
            }
        }

        impl<'a, T: Element $(, const $length: usize)?> From<&'a mut $container> for ViewMut<'a> {
            fn from(elements: &'a mut $container) -> Self {
                let count = elements.len();
                Self(Region::of(elements.as_mut_ptr(), count, HOST), PhantomData)
            }
        }
    };
}

views_of!([T]);
views_of!([T; N], N);
views_of!(Vec<T>);
