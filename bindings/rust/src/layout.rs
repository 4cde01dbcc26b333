//! Element types and layouts.

use std::str::FromStr;
use std::{fmt, ptr};

use crate::error::{Text, borrowed, check};
use crate::{Error, Result, sys};

/// The bits of an IEEE half-precision float. The cast op converts it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(transparent)]
pub struct F16(pub u16);

/// The bits of a bfloat16. The cast op converts it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(transparent)]
pub struct Bf16(pub u16);

/// A Rust type that tensors can hold.
///
/// # Safety
/// It must have the size and alignment of `DTYPE`'s elements, and each of their values, zero among
/// them, must be a valid one of its own.
pub unsafe trait Element: Copy + Send + Sync + 'static {
    /// The library's name for the type.
    const DTYPE: DType;
}

macro_rules! dtypes {
    ($($variant:ident = $code:ident: $element:ty,)*) => {
        /// The type of a tensor's elements.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[repr(i32)]
        #[non_exhaustive]
        pub enum DType {
            $(#[doc = concat!("[`", stringify!($element), "`]")] $variant = sys::$code,)*
        }

        impl DType {
            pub(crate) fn from_code(code: sys::opl_dtype) -> Option<Self> {
                match code {
                    $(sys::$code => Some(Self::$variant),)*
                    _ => None,
                }
            }
        }

        // SAFETY: These are the C types of the same names. The library writes a bool as 0 or 1.
        $(unsafe impl Element for $element { const DTYPE: DType = DType::$variant; })*
    };
}

dtypes! {
    Bool = OPL_BOOL: bool,
    I8 = OPL_INT8: i8,
    U8 = OPL_UINT8: u8,
    I16 = OPL_INT16: i16,
    U16 = OPL_UINT16: u16,
    I32 = OPL_INT32: i32,
    U32 = OPL_UINT32: u32,
    I64 = OPL_INT64: i64,
    U64 = OPL_UINT64: u64,
    F16 = OPL_FLOAT16: F16,
    Bf16 = OPL_BFLOAT16: Bf16,
    F32 = OPL_FLOAT32: f32,
    F64 = OPL_FLOAT64: f64,
}

impl DType {
    /// Bytes per element.
    pub fn size(self) -> usize {
        // SAFETY: It takes any code.
        unsafe { sys::opl_dtype_size(self as i32) }
    }
}

impl fmt::Display for DType {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        // SAFETY: The name is static.
        formatter.write_str(unsafe { borrowed(sys::opl_dtype_name(*self as i32)) }.unwrap_or("?"))
    }
}

impl FromStr for DType {
    type Err = Error;

    /// Reads "float32", "f32", "BF16", "half" and the like.
    fn from_str(name: &str) -> Result<Self> {
        let mut code = sys::OPL_DTYPE_AUTO;
        // SAFETY: Both pointers are valid for the call.
        check(unsafe { sys::opl_dtype_parse(Text::new(name)?.as_ptr(), &mut code) })?;
        Self::from_code(code).ok_or_else(|| Error::invalid(format!("{name:?} is no element type")))
    }
}

/// A tensor's type, shape and strides. It holds no data.
#[derive(Clone, Copy, Debug)]
pub struct Layout(pub(crate) sys::opl_tensor_desc);

impl Layout {
    /// Asks for an optional output, in the layout that the plan chooses.
    pub const AUTO: &Self = &Self(sys::opl_tensor_desc {
        struct_size: size_of::<sys::opl_tensor_desc>(),
        dtype: sys::OPL_DTYPE_AUTO,
        rank: 0,
        shape: [0; sys::OPL_MAX_RANK as usize],
        strides: [0; sys::OPL_MAX_RANK as usize],
    });

    /// Row-major, with no gaps.
    pub fn of<T: Element>(shape: &[i64]) -> Result<Self> {
        Self::new(T::DTYPE, shape, None)
    }

    /// `strides` are in elements, of either sign, and default to row-major.
    pub fn new(dtype: DType, shape: &[i64], strides: Option<&[i64]>) -> Result<Self> {
        let rank = shape.len();
        if let Some(count) = strides.map(<[i64]>::len).filter(|count| *count != rank) {
            let message = format!("strides has {count} entries; shape has {rank}");
            return Err(Error::invalid(message));
        }
        let strides = strides.map_or(ptr::null(), <[i64]>::as_ptr);
        let mut desc = Self::AUTO.0;
        // SAFETY: Both lists have `rank` entries.
        check(unsafe {
            sys::opl_tensor_desc_init(&mut desc, dtype as i32, rank, shape.as_ptr(), strides)
        })?;
        Ok(Self(desc))
    }

    /// `None` only for [`Layout::AUTO`].
    pub fn dtype(&self) -> Option<DType> {
        DType::from_code(self.0.dtype)
    }

    /// The size of each axis.
    pub fn shape(&self) -> &[i64] {
        &self.0.shape[..self.0.rank as usize]
    }

    /// The step along each axis, in elements.
    pub fn strides(&self) -> &[i64] {
        &self.0.strides[..self.0.rank as usize]
    }

    /// How many elements a slice needs, from the lowest address that the tensor touches.
    pub fn extent(&self) -> usize {
        let (before, after) = self.reach();
        before + after
    }

    /// Where element `[0, ..., 0]` lies in that slice. It is 0 unless a stride is negative.
    pub fn origin(&self) -> usize {
        self.reach().0
    }

    /// How many elements lie before the origin, and how many from it on.
    pub(crate) fn reach(&self) -> (usize, usize) {
        let (mut begin, mut end) = (0, 0);
        // SAFETY: The pointers are valid for the call. It fails only for AUTO, which has no extent.
        unsafe { sys::opl_tensor_desc_extent(&self.0, &mut begin, &mut end) };
        let size = self.dtype().map_or(1, DType::size);
        (-begin as usize / size, end as usize / size)
    }
}

/// An attribute that a tensor may replace: a value, or a `&Layout`.
#[derive(Clone, Copy, Debug)]
pub enum OrTensor<'a, T> {
    /// The same for every element.
    Value(T),
    /// A tensor, whose data is given at execution.
    Tensor(&'a Layout),
}

impl<T: Element> From<T> for OrTensor<'_, T> {
    fn from(value: T) -> Self {
        Self::Value(value)
    }
}

impl<'a, T> From<&'a Layout> for OrTensor<'a, T> {
    fn from(layout: &'a Layout) -> Self {
        Self::Tensor(layout)
    }
}
