#include "random/cases.h"

#include <nlohmann/json.hpp>

namespace opl::test {
namespace {

// The whole tensor's flat index of a window's element.
int64_t FlatIndex(const Shape& shape, const Shape& start, const Shape& size, int64_t element) {
  int64_t index = 0;
  int64_t stride = 1;
  for (size_t axis = shape.size(); axis-- > 0; element /= size[axis], stride *= shape[axis]) {
    index += (start[axis] + element % size[axis]) * stride;
  }
  return index;
}

}  // namespace

Op Case::Part(const Shape& shape, const Shape& start, const Shape& size) const {
  Op call(op);
  call.Text("compat", compat).Text("engine", engine);
  compat == "tensorflow" ? call.State(SeedPair(42, 7)) : call.Seed(42);
  if (op == "dropout") {
    const auto x = [&](int64_t i) {
      return static_cast<double>(FlatIndex(shape, start, size, i) % 13 + 1);
    };
    call.With("x", Tabulate(dtype, size, x)).Ints("full_shape", shape).Float("p", 0.3);
  } else {
    call.Ints("shape", shape).Int("dtype", dtype);
  }
  if (op == "randint")
    call.Int("low", 3).Int("high",
                           opl_dtype_size(dtype) == 8 && is_native() ? int64_t{5} << 40 : 100);
  if (op == "truncated_normal") call.Float("low", -2).Float("high", 2);
  if (op == "uniform") call.Float("low", -2.3).Float("high", 5.1);
  return Window(call, start, size);
}

std::vector<Case> FillCases() {
  char* text = nullptr;
  Check(opl_describe_recipes(&text));
  const auto description = nlohmann::json::parse(text);
  opl_string_destroy(text);
  std::vector<Case> cases;
  for (const auto& recipe : description["recipes"]) {
    const std::string compat =
        recipe["name"].get<std::string>() + (recipe["needs_card"] ? ":threads=768" : "");
    for (const auto& rule : recipe["rules"]) {
      if (rule["op"] == "randperm" || rule["op"] == "multinomial") continue;
      for (const std::string name : rule["dtypes"]) {
        Case each{.op = rule["op"], .dtype = OPL_DTYPE_AUTO, .compat = compat};
        Check(opl_dtype_parse(name.c_str(), &each.dtype));
        // Only the last cast tells the other types apart.
        if (each.op == "bernoulli" && each.dtype != OPL_BOOL && each.dtype != OPL_FLOAT64) continue;
        if (each.dtype == OPL_INT8 || each.dtype == OPL_UINT16 || each.dtype == OPL_UINT64)
          continue;
        cases.push_back(each);
      }
    }
  }
  for (const char* engine : {"threefry", "ars"}) {
    cases.push_back({"normal", OPL_FLOAT32, "native", engine});
    cases.push_back({"truncated_normal", OPL_FLOAT64, "native", engine});
  }
  return cases;
}

std::vector<uint64_t> Slice(const Tensor& whole, const Shape& start, const Shape& size) {
  int64_t count = 1;
  for (const int64_t each : size) count *= each;
  const Shape shape = whole.shape();
  std::vector<uint64_t> bits(count);
  for (int64_t i = 0; i < count; ++i) bits[i] = whole.GetBits(FlatIndex(shape, start, size, i));
  return bits;
}

}  // namespace opl::test
