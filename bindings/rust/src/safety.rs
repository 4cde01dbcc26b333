//! What the compiler refuses. Each example is this sound program with one change:
//!
//! ```
//! # use oplane::{ops::*, *};
//! let context = Context::cpu().unwrap();
//! let plan = Normal::new(&[4]).plan(&context).unwrap();
//! let mut data = vec![0.0f32; 4];
//! plan.bind(&mut data).execute(&State::seed(1)).unwrap();
//! ```
//!
//! A plan cannot outlive its context:
//!
//! ```compile_fail,E0505
//! # use oplane::{ops::*, *};
//! # let context = Context::cpu().unwrap();
//! # let plan = Normal::new(&[4]).plan(&context).unwrap();
//! drop(context);
//! plan.workspace_size();
//! ```
//!
//! Nor can a buffer:
//!
//! ```compile_fail,E0505
//! # use oplane::{ops::*, *};
//! # let context = Context::cpu().unwrap();
//! let buffer = Buffer::<f32>::zeroed(&context, 4).unwrap();
//! drop(context);
//! buffer.len();
//! ```
//!
//! Data cannot be freed while an execution holds it:
//!
//! ```compile_fail,E0505
//! # use oplane::{ops::*, *};
//! # let context = Context::cpu().unwrap();
//! # let plan = Normal::new(&[4]).plan(&context).unwrap();
//! let mut data = vec![0.0f32; 4];
//! let execution = plan.bind(&mut data);
//! drop(data);
//! execution.execute(&State::seed(1)).unwrap();
//! ```
//!
//! An output cannot also be an input, except through [`View::IN_PLACE`](crate::View::IN_PLACE):
//!
//! ```compile_fail,E0502
//! # use oplane::{ops::*, *};
//! # let context = Context::cpu().unwrap();
//! # let plan = Normal::new(&[4]).plan(&context).unwrap();
//! let mut data = vec![0.0f32; 4];
//! plan.bind(&mut data).mean(&data).execute(&State::seed(1)).unwrap();
//! ```
//!
//! Shared data cannot be an output:
//!
//! ```compile_fail,E0277
//! # use oplane::{ops::*, *};
//! # let context = Context::cpu().unwrap();
//! # let plan = Normal::new(&[4]).plan(&context).unwrap();
//! let data = vec![0.0f32; 4];
//! plan.bind(&data).execute(&State::seed(1)).unwrap();
//! ```
//!
//! Two threads cannot write one buffer:
//!
//! ```compile_fail,E0499
//! # use oplane::{ops::*, *};
//! # let context = Context::cpu().unwrap();
//! # let plan = Normal::new(&[4]).plan(&context).unwrap();
//! let mut data = vec![0.0f32; 4];
//! std::thread::scope(|scope| {
//!     scope.spawn(|| plan.bind(&mut data).execute(&State::seed(1)));
//!     scope.spawn(|| plan.bind(&mut data).execute(&State::seed(2)));
//! });
//! ```
//!
//! A state cannot outlive its generator:
//!
//! ```compile_fail,E0505
//! # use oplane::{ops::*, *};
//! # let context = Context::cpu().unwrap();
//! # let plan = Normal::new(&[4]).plan(&context).unwrap();
//! let generator = Generator::new(1).unwrap();
//! let state = generator.state();
//! drop(generator);
//! plan.bind(&mut [0.0f32; 4]).execute(&state).unwrap();
//! ```
//!
//! A view's length cannot be claimed without `unsafe`:
//!
//! ```compile_fail,E0133
//! # use oplane::{ops::*, *};
//! # let context = Context::cpu().unwrap();
//! let view = ViewMut::from_cuda(std::ptr::null_mut::<f32>(), 4, 0);
//! ```
