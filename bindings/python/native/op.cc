// Makes built-in functions of ops. They take Python's fastest calling convention, which nanobind's
// own functions lack for keywords that are known only at run time.
#include "op.h"

#include <nanobind/stl/string.h>

#include "handles.h"

namespace oplane::python {
namespace {

using namespace nb::literals;

// A function's `self` is a module, so that it prints and pickles as a plain function does.
struct Binding {
  Op op;
  std::string doc;
  PyMethodDef definition;
};

PyModuleDef binding_module = {PyModuleDef_HEAD_INIT, "oplane", nullptr, sizeof(Binding*)};

Binding*& BindingOf(PyObject* self) { return *static_cast<Binding**>(PyModule_GetState(self)); }

PyObject* CallFunction(PyObject* self, PyObject* const* values, Py_ssize_t count, PyObject* names) {
  return Invoke(BindingOf(self)->op, {values, static_cast<size_t>(count), names}, Goal::kExecute);
}

PyObject* CallMethod(PyObject* self, PyObject* const* values, Py_ssize_t count, PyObject* names) {
  if (count == 0 || !nb::isinstance<Generator>(values[0])) {
    return PyErr_Format(PyExc_TypeError, "this method needs a Generator");
  }
  const Arguments arguments{values + 1, static_cast<size_t>(count - 1), names, values[0]};
  return Invoke(BindingOf(self)->op, arguments, Goal::kExecute);
}

nb::object MakeFunction(const Op& op, const std::string& doc, bool method) {
  const nb::object self = Take(PyModule_Create(&binding_module));
  Binding& binding =
      *(BindingOf(self.ptr()) = new Binding{.op = op, .doc = doc});  // Kept for good.
  binding.definition = {.ml_name = binding.op.name.c_str(),
                        .ml_meth = reinterpret_cast<PyCFunction>(
                            reinterpret_cast<void (*)()>(method ? CallMethod : CallFunction)),
                        .ml_flags = METH_FASTCALL | METH_KEYWORDS,
                        .ml_doc = binding.doc.c_str()};
  const nb::object function =
      Take(PyCFunction_NewEx(&binding.definition, self.ptr(), nb::str("oplane").ptr()));
  return method ? Take(PyInstanceMethod_New(function.ptr())) : function;
}

nb::object Apply(const Op& op, const nb::tuple& values, const nb::tuple& keywords, Goal goal) {
  const Arguments arguments{PySequence_Fast_ITEMS(values.ptr()), values.size() - keywords.size(),
                            keywords.ptr()};
  return Take(Invoke(op, arguments, goal));
}

void Construct(Op* self, const std::string& name, const nb::list& parameters,
               size_t positional_count, const nb::list& slots, int key_slot, bool draws) {
  Op op{.name = name, .positional_count = positional_count, .key_slot = key_slot, .draws = draws};
  if (parameters.size() > kMaxArguments || slots.size() > kMaxSlots) {
    Raise(PyExc_ValueError, "%s has too many parameters", name.c_str());
  }
  for (const nb::handle fields : parameters) {
    op.parameters.push_back(
        {.keyword = nb::steal<nb::str>(PyUnicode_InternFromString(nb::str(fields[0]).c_str())),
         .name = nb::cast<std::string>(fields[1]),
         .kind = nb::cast<Kind>(fields[2]),
         .hint = nb::cast<Hint>(fields[3]),
         .slot = nb::cast<int>(fields[4])});
  }
  for (const nb::handle fields : slots) {
    op.slots.push_back({.name = nb::cast<std::string>(fields[0]),
                        .written = nb::cast<bool>(fields[1]),
                        .returned = nb::cast<bool>(fields[2])});
  }
  new (self) Op(std::move(op));
}

}  // namespace

void BindOps(nb::module_& module) {
  nb::enum_<Kind>(module, "Kind")
      .value("SEED", Kind::kSeed)
      .value("OFFSET", Kind::kOffset)
      .value("SEEDS", Kind::kSeeds)
      .value("KEY", Kind::kKey)
      .value("COUNTER", Kind::kCounter)
      .value("DEVICE", Kind::kDevice)
      .value("STREAM", Kind::kStream)
      .value("WINDOW", Kind::kWindow)
      .value("TENSOR", Kind::kTensor)
      .value("ATTRIBUTE", Kind::kAttribute)
      .value("TENSOR_OR_ATTRIBUTE", Kind::kTensorOrAttribute)
      .value("RETURN_FLAG", Kind::kReturnFlag);
  nb::enum_<Hint>(module, "Hint")
      .value("NONE", Hint::kNone)
      .value("FLOATS", Hint::kFloats)
      .value("DTYPE", Hint::kDType);
  nb::enum_<Goal>(module, "Goal")
      .value("EXECUTE", Goal::kExecute)
      .value("DESCRIBE", Goal::kDescribe)
      .value("EXPLAIN", Goal::kExplain);
  nb::class_<Op>(module, "Op")
      .def("__init__", Construct)
      .def("function", MakeFunction, "doc"_a, "method"_a)
      .def("apply", Apply, "values"_a, "keywords"_a, "goal"_a);
}

}  // namespace oplane::python
