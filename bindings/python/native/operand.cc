#include "operand.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

#include "cuda_array.h"

namespace oplane::python {
namespace {

// From here up, results take the library's aligned memory. Below, NumPy's own cache is faster.
constexpr size_t kLargeResultBytes = 1024;

constexpr std::array<DLDataType, OPL_FLOAT64 + 1> kDLPackTypes = {{{kDLOpaqueHandle, 0, 0},
                                                                   {kDLBool, 8, 1},
                                                                   {kDLInt, 8, 1},
                                                                   {kDLUInt, 8, 1},
                                                                   {kDLInt, 16, 1},
                                                                   {kDLUInt, 16, 1},
                                                                   {kDLInt, 32, 1},
                                                                   {kDLUInt, 32, 1},
                                                                   {kDLInt, 64, 1},
                                                                   {kDLUInt, 64, 1},
                                                                   {kDLFloat, 16, 1},
                                                                   {kDLBfloat, 16, 1},
                                                                   {kDLFloat, 32, 1},
                                                                   {kDLFloat, 64, 1}}};

// The extension is loaded under the GIL.
const nb::handle kDLPack = PyUnicode_InternFromString("__dlpack__");
const nb::handle kExchangeApi = PyUnicode_InternFromString("__dlpack_c_exchange_api__");
const nb::handle kIsNegated = PyUnicode_InternFromString("is_neg");
const nb::handle kRedistribute = PyUnicode_InternFromString("redistribute");

nb::handle TypeAttribute(nb::handle value, nb::handle name) {
  return _PyType_Lookup(Py_TYPE(value.ptr()), name.ptr());
}

PyArrayObject* AsArray(nb::handle value) { return reinterpret_cast<PyArrayObject*>(value.ptr()); }

// NumPy steals the reference.
PyArray_Descr* NewDescr(opl_dtype dtype) {
  return reinterpret_cast<PyArray_Descr*>(hooks.numpy_dtypes[dtype].inc_ref().ptr());
}

opl_dtype DTypeOf(PyArrayObject* array, const char* name) {
  auto* descr = reinterpret_cast<PyObject*>(PyArray_DESCR(array));
  for (opl_dtype dtype = OPL_FLOAT64; dtype > OPL_DTYPE_AUTO; --dtype) {
    if (hooks.numpy_dtypes[dtype].ptr() == descr) return dtype;
  }
  try {
    return nb::cast<opl_dtype>(hooks.dtype_code(nb::handle(descr)));
  } catch (const nb::python_error&) {
    Raise(PyExc_TypeError, "%s has dtype %S; it must hold booleans, integers or floats", name,
          descr);
  }
}

void StartDesc(opl_dtype dtype, int rank, Operand& operand) {
  if (rank < 0 || rank > OPL_MAX_RANK) {
    Raise(PyExc_ValueError, "%s has rank %d; the limit is %d", operand.name, rank, OPL_MAX_RANK);
  }
  operand.desc.struct_size = sizeof operand.desc;
  operand.desc.dtype = dtype;
  operand.desc.rank = rank;
}

// False if the array's bytes are not laid out as whole, aligned, native elements.
bool ViewArray(nb::handle value, Operand& operand) {
  PyArrayObject* array = AsArray(value);
  StartDesc(DTypeOf(array, operand.name), PyArray_NDIM(array), operand);
  const int shift = std::countr_zero(static_cast<size_t>(PyArray_ITEMSIZE(array)));
  for (int axis = 0; axis < operand.desc.rank; ++axis) {
    operand.desc.shape[axis] = PyArray_DIM(array, axis);
    operand.desc.strides[axis] = PyArray_STRIDE(array, axis) >> shift;
  }
  operand.data = PyArray_DATA(array);
  operand.owner = nb::borrow(value);
  operand.writable = PyArray_ISWRITEABLE(array);
  return PyArray_ISBEHAVED_RO(array);
}

void CopyToArray(nb::handle value, opl_dtype dtype, Operand& operand) {
  constexpr int kFlags = NPY_ARRAY_CARRAY_RO | NPY_ARRAY_FORCECAST | NPY_ARRAY_ENSURECOPY;
  ViewArray(Take(PyArray_FromAny(value.ptr(), NewDescr(dtype), 0, 0, kFlags, nullptr)), operand);
  operand.writable = false;
}

void ViewDLTensor(const DLTensor& tensor, Operand& operand) {
  const auto* known = std::find_if(kDLPackTypes.begin() + 1, kDLPackTypes.end(), [&](auto type) {
    return std::memcmp(&type, &tensor.dtype, sizeof type) == 0;
  });
  if (known == kDLPackTypes.end()) {
    Raise(PyExc_TypeError, "%s has DLPack type %d of %d bits, which Oplane lacks", operand.name,
          tensor.dtype.code, tensor.dtype.bits);
  }
  StartDesc(static_cast<opl_dtype>(known - kDLPackTypes.begin()), tensor.ndim, operand);
  uint64_t dense = 1;
  for (int axis = tensor.ndim - 1; axis >= 0; --axis) {
    operand.desc.shape[axis] = tensor.shape[axis];
    operand.desc.strides[axis] = tensor.strides != nullptr ? tensor.strides[axis] : dense;
    dense *= tensor.shape[axis];
  }
  operand.data = static_cast<std::byte*>(tensor.data) + tensor.byte_offset;
  switch (tensor.device.device_type) {
    case kDLCPU:
    case kDLCUDAHost: break;
    case kDLCUDA:
    case kDLCUDAManaged: operand.cuda_device = tensor.device.device_id; break;
    default:
      Raise(PyExc_ValueError, "%s is on DLPack device type %d; it must be on the CPU or CUDA",
            operand.name, tensor.device.device_type);
  }
}

void ViewVersioned(const DLManagedTensorVersioned& tensor, Operand& operand) {
  if (tensor.version.major != DLPACK_MAJOR_VERSION) {
    Raise(PyExc_TypeError, "%s speaks DLPack %u; Oplane speaks %d", operand.name,
          tensor.version.major, DLPACK_MAJOR_VERSION);
  }
  ViewDLTensor(tensor.dl_tensor, operand);
  operand.writable =
      (tensor.flags & (DLPACK_FLAG_BITMASK_READ_ONLY | DLPACK_FLAG_BITMASK_IS_COPIED)) == 0;
}

[[noreturn]] void RefuseUnshared(const char* name) {
  nb::python_error cause;
  nb::raise_from(cause, PyExc_TypeError, "%s cannot be shared through DLPack: %S", name,
                 cause.value().ptr());
}

// DLPack's table of C functions is ten times faster than __dlpack__. Its views cannot say
// "read-only", so it is used only for PyTorch, which has no such tensors.
const DLPackExchangeAPI* PyTorchApiOf(nb::handle value) {
  const nb::handle capsule = TypeAttribute(value, kExchangeApi);
  if (!capsule || !TypeAttribute(value, kIsNegated)) return nullptr;
  const auto* api =
      static_cast<DLPackExchangeAPI*>(PyCapsule_GetPointer(capsule.ptr(), "dlpack_exchange_api"));
  if (api == nullptr) PyErr_Clear();
  const bool usable = api != nullptr && api->header.version.major == DLPACK_MAJOR_VERSION &&
                      api->dltensor_from_py_object_no_sync != nullptr;
  return usable ? api : nullptr;
}

// PyTorch exports the imaginary part of a conjugate without its sign. Such a view skips every
// other element, so dense tensors are spared the question.
void RefuseNegatedView(nb::handle value, const Operand& operand) {
  for (int axis = 0; axis < operand.desc.rank; ++axis) {
    if (operand.desc.strides[axis] == 1 && operand.desc.shape[axis] > 1) return;
  }
  if (TypeAttribute(value, kIsNegated) && nb::bool_(value.attr(kIsNegated)())) {
    Raise(PyExc_ValueError, "%s is a negated view; pass its resolve_neg()", operand.name);
  }
}

// False if PyTorch is working on another stream than the call's.
bool ImportExchanged(const DLPackExchangeAPI& api, nb::handle value, Stream& stream,
                     Operand& operand) {
  DLTensor tensor;
  if (api.dltensor_from_py_object_no_sync(value.ptr(), &tensor) != 0) RefuseUnshared(operand.name);
  ViewDLTensor(tensor, operand);
  operand.owner = nb::borrow(value);
  if (operand.cuda_device < 0) return true;
  void* current = nullptr;
  if (api.current_work_stream(kDLCUDA, operand.cuda_device, &current) != 0) {
    RefuseUnshared(operand.name);
  }
  return stream.Adopt(current);
}

nb::object AskForCapsule(nb::handle value, Stream& stream, const char* name) {
  const int device = nb::cast<int>(nb::int_(value.attr("__dlpack_device__")()[0]));
  nb::dict keywords;
  if (device == kDLCUDA || device == kDLCUDAManaged) {
    stream.Adopt(nullptr);
    stream.must_finish = !stream.named;
    keywords["stream"] = ToDLPackStream(stream.handle);
  }
  const nb::object ask = value.attr("__dlpack__");
  const nb::tuple none;
  keywords["max_version"] = nb::make_tuple(DLPACK_MAJOR_VERSION, DLPACK_MINOR_VERSION);
  PyObject* capsule = PyObject_Call(ask.ptr(), none.ptr(), keywords.ptr());
  if (capsule == nullptr && PyErr_ExceptionMatches(PyExc_TypeError) != 0) {
    PyErr_Clear();  // A producer from before DLPack 1.0.
    nb::del(keywords["max_version"]);
    capsule = PyObject_Call(ask.ptr(), none.ptr(), keywords.ptr());
  }
  if (capsule == nullptr) RefuseUnshared(name);
  return nb::steal(capsule);
}

// Old DLPack cannot say "read-only", but the buffers of JAX's and TensorFlow's tensors can.
bool RefusesWriters(nb::handle value) {
  if (PyObject_CheckBuffer(value.ptr()) == 0) return false;
  Py_buffer view;
  if (PyObject_GetBuffer(value.ptr(), &view, PyBUF_RECORDS) != 0) {
    PyErr_Clear();
    return true;
  }
  const bool read_only = view.readonly != 0;
  PyBuffer_Release(&view);
  return read_only;
}

// The capsule stays unconsumed, so its own destructor hands the tensor back.
void ImportCapsule(nb::handle value, Stream& stream, Operand& operand) {
  operand.owner = AskForCapsule(value, stream, operand.name);
  PyObject* capsule = operand.owner.ptr();
  if (PyCapsule_IsValid(capsule, "dltensor_versioned") != 0) {
    const void* tensor = PyCapsule_GetPointer(capsule, "dltensor_versioned");
    return ViewVersioned(*static_cast<const DLManagedTensorVersioned*>(tensor), operand);
  }
  const void* tensor = PyCapsule_GetPointer(capsule, "dltensor");
  if (tensor == nullptr) RefuseUnshared(operand.name);
  ViewDLTensor(static_cast<const DLManagedTensor*>(tensor)->dl_tensor, operand);
  operand.writable = !RefusesWriters(value);
}

void ViewCudaArray(nb::object value, Operand& operand) {
  const CudaArray& array = *nb::inst_ptr<CudaArray>(value);
  operand.desc = array.desc();
  operand.data = array.data();
  operand.cuda_device = array.cuda_device();
  operand.owner = std::move(value);
}

int KindRank(opl_dtype dtype) { return dtype == OPL_BOOL ? 0 : dtype < OPL_FLOAT16 ? 1 : 2; }

void FreeHostResult(PyObject* capsule) {
  opl_memory_free(Context::Host().get(), PyCapsule_GetPointer(capsule, nullptr));
}

void CreateArray(const opl_tensor_desc& desc, Operand& operand) {
  const auto element = static_cast<npy_intp>(opl_dtype_size(desc.dtype));
  std::array<npy_intp, OPL_MAX_RANK> strides;
  for (int axis = 0; axis < desc.rank; ++axis) strides[axis] = desc.strides[axis] * element;
  nb::object base;
  void* data = nullptr;
  if (const size_t size = ByteCount(desc); size >= kLargeResultBytes) {
    Check(opl_memory_allocate(Context::Host().get(), size, &data));
    PyObject* capsule = PyCapsule_New(data, nullptr, FreeHostResult);
    if (capsule == nullptr) opl_memory_free(Context::Host().get(), data);
    base = Take(capsule);
  }
  operand.owner =
      Take(PyArray_NewFromDescr(&PyArray_Type, NewDescr(desc.dtype), desc.rank, desc.shape,
                                strides.data(), data, base ? NPY_ARRAY_WRITEABLE : 0, nullptr));
  PyArrayObject* array = AsArray(operand.owner);
  if (base && PyArray_SetBaseObject(array, base.release().ptr()) != 0) throw nb::python_error();
  operand.data = PyArray_DATA(array);
}

}  // namespace

int64_t Operand::count() const {
  uint64_t product = 1;
  for (int axis = 0; axis < desc.rank; ++axis) product *= desc.shape[axis];
  return static_cast<int64_t>(product);
}

bool Stream::Adopt(void* offered) {
  if (!std::exchange(settled, true)) handle = offered;
  return ToDLPackStream(handle) == ToDLPackStream(offered);
}

bool IsTensor(nb::handle value) {
  return PyArray_CheckExact(value.ptr()) || TypeAttribute(value, kDLPack);
}

bool IsDTensor(nb::handle value) {
  return !PyArray_CheckExact(value.ptr()) && TypeAttribute(value, kRedistribute);
}

void Import(nb::handle value, Stream& stream, Operand& operand) {
  if (PyArray_Check(value.ptr())) {
    if (!ViewArray(value, operand)) CopyToArray(value, operand.desc.dtype, operand);
    return;
  }
  const DLPackExchangeAPI* api = PyTorchApiOf(value);
  if (api == nullptr && nb::isinstance<CudaArray>(value)) {
    nb::cast<CudaArray&>(value).UseOn(stream);
    return ViewCudaArray(nb::borrow(value), operand);
  }
  if (api == nullptr || !ImportExchanged(*api, value, stream, operand)) {
    ImportCapsule(value, stream, operand);
  }
  RefuseNegatedView(value, operand);
}

void Convert(nb::handle value, opl_dtype like, Operand& operand) {
  PyObject* object = value.ptr();
  const bool weak = PyFloat_CheckExact(object) || PyLong_Check(object) || PyList_Check(object) ||
                    PyTuple_Check(object);
  opl_dtype dtype = OPL_FLOAT64;
  if (!PyFloat_CheckExact(object) && !(PyLong_Check(object) && KindRank(like) == 2)) {
    dtype =
        DTypeOf(AsArray(Take(PyArray_FromAny(object, nullptr, 0, 0, 0, nullptr))), operand.name);
  }
  if (weak && like != OPL_DTYPE_AUTO && KindRank(dtype) <= KindRank(like)) dtype = like;
  CopyToArray(value, dtype, operand);
  operand.converted = true;
}

void Upload(const Context& context, const Stream& stream, Operand& operand) {
  CudaArray array(operand.desc, context, stream);
  context.Copy(array.data(), operand.data, ByteCount(operand.desc), stream.handle);
  ViewCudaArray(nb::cast(std::move(array)), operand);
}

void Create(const opl_tensor_desc& desc, const Context& context, const Stream& stream,
            Operand& operand) {
  if (context.cuda_device() < 0) return CreateArray(desc, operand);
  ViewCudaArray(nb::cast(CudaArray(desc, context, stream)), operand);
}

size_t ByteCount(const opl_tensor_desc& desc) {
  size_t size = opl_dtype_size(desc.dtype);
  for (int axis = 0; axis < desc.rank; ++axis) size *= desc.shape[axis];
  return size;
}

DLDataType ToDLPack(opl_dtype dtype) { return kDLPackTypes[dtype]; }

}  // namespace oplane::python
