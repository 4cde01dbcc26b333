// cast and one_hot.
#include "tensor/cases.h"

namespace opl::test {
namespace {

OPL_ON_EVERY_DEVICE(CastTest);

// It holds every value of every dtype.
using Real = long double;
static_assert(std::numeric_limits<Real>::digits >= 64);

bool IsFloat(opl_dtype dtype) { return dtype >= OPL_FLOAT16; }
bool IsSigned(opl_dtype dtype) { return opl_dtype_name(dtype)[0] == 'i'; }
int BitsOf(opl_dtype dtype) { return 8 * static_cast<int>(opl_dtype_size(dtype)); }

Real Exact(const Tensor& tensor, int64_t index) {
  if (IsFloat(tensor.dtype())) return tensor.Get(index);
  const uint64_t bits = tensor.GetBits(index);
  if (tensor.dtype() == OPL_BOOL) return bits != 0 ? 1 : 0;
  const int spare = 64 - BitsOf(tensor.dtype());
  return IsSigned(tensor.dtype()) ? Real(static_cast<int64_t>(bits << spare) >> spare) : Real(bits);
}

Real RoundOnce(Real x, opl_dtype dtype) {
  if (!std::isfinite(x) || x == 0) return x;
  const int top = dtype == OPL_FLOAT16 ? 15 : dtype == OPL_FLOAT64 ? 1023 : 127;
  const Real gap = std::ldexp(Real(Epsilon(dtype)), std::max(std::ilogb(x), 1 - top));
  const Real rounded = std::rint(x / gap) * gap;
  return rounded != 0 && std::ilogb(rounded) > top ? x * Real(kInf) : rounded;
}

Real Expected(Real x, opl_dtype from, opl_dtype to) {
  if (to == OPL_BOOL) return x != 0 ? 1 : 0;
  if (IsFloat(to)) return RoundOnce(x, to);
  const Real span = std::ldexp(1.0L, BitsOf(to));
  const Real lowest = IsSigned(to) ? -span / 2 : 0;
  if (IsFloat(from))
    return std::isnan(x) ? 0 : std::clamp(std::trunc(x), lowest, lowest + (span - 1));
  const Real wrapped = x - std::floor(x / span) * span;
  return wrapped >= lowest + span ? wrapped - span : wrapped;
}

void ExpectCast(Op op, const Tensor& x, opl_dtype to) {
  const Tensor out = op.With("x", x).Int("dtype", to).Run();
  for (int64_t i = 0; i < x.size(); ++i) {
    const Real want = Expected(Exact(x, i), x.dtype(), to);
    const Real got = to == OPL_BOOL ? out.GetBits(i) : Exact(out, i);
    if (got == want && (!IsFloat(to) || std::signbit(got) == std::signbit(want))) continue;
    if (std::isnan(got) && std::isnan(want)) continue;
    FAIL() << opl_dtype_name(x.dtype()) << " " << Exact(x, i) << " became " << opl_dtype_name(to)
           << " " << got << ", not " << want;
  }
}

// Powers of two, the ties of each float type above them, and the neighbours of all these.
Tensor Edges(opl_dtype dtype) {
  std::vector<uint64_t> centres;
  for (const int power :
       {-1074, -150, -149, -134, -133, -127, -25, -24, -15, -1, 0,  7,  8,   15,  16,
        23,    24,   25,   30,   31,   32,   52,  53,  54,  62, 63, 64, 127, 128, 1023}) {
    for (const Real factor :
         {1.0L, 1.5L, 1 + 0x1p-8L, 1 + 0x3p-8L, 1 + 0x1p-11L, 1 + 0x3p-11L, 1 + 0x1p-24L,
          1 + 0x1p-53L, 2 - 0x1p-8L, 2 - 0x1p-11L, 2 - 0x1p-24L}) {
      const Real value = std::ldexp(factor, power);
      if (IsFloat(dtype)) {
        const Tensor both =
            Tensor::Of(dtype, {2}, {static_cast<double>(value), -static_cast<double>(value)});
        centres.insert(centres.end(), {both.GetBits(0), both.GetBits(1)});
      } else if (power >= 0 && power < BitsOf(dtype)) {
        centres.insert(centres.end(),
                       {static_cast<uint64_t>(value), -static_cast<uint64_t>(value)});
      }
    }
  }
  Tensor x(dtype, {3 * std::ssize(centres)});
  for (int64_t i = 0; i < x.size(); ++i) x.SetBits(i, centres[i / 3] + i % 3 - 1);
  return x;
}

TEST_P(CastTest, EveryPairOfTypesFollowsTheRules) {
  for (opl_dtype from = OPL_BOOL; from <= OPL_FLOAT64; ++from) {
    const Tensor x = Edges(from);
    for (opl_dtype to = OPL_BOOL; to <= OPL_FLOAT64; ++to) ExpectCast(Call("cast"), x, to);
  }
}

TEST_P(CastTest, EverySixteenBitFloatWidensExactlyAndEveryTieGoesToEven) {
  for (const opl_dtype half : {OPL_FLOAT16, OPL_BFLOAT16}) {
    Tensor all(half, {65536});
    for (int i = 0; i < 65536; ++i) all.SetBits(i, i);
    ExpectCast(Call("cast"), all, OPL_FLOAT32);
    const int64_t finite = half == OPL_FLOAT16 ? 0x7BFF : 0x7F7F;
    Tensor ties(OPL_FLOAT32, {finite, 3});
    std::vector<uint64_t> expected;
    for (int64_t i = 0; i < finite; ++i) {
      ties.Set(3 * i + 1, (all.Get(i) + all.Get(i + 1)) / 2);
      for (const int side : {-1, 1}) ties.SetBits(3 * i + 1 + side, ties.GetBits(3 * i + 1) + side);
      for (const int64_t bits : {i, i + i % 2, i + 1}) expected.push_back(bits);
    }
    EXPECT_TRUE(Call("cast").With("x", ties).Int("dtype", half).Run().Bits() == expected);
  }
}

TEST_P(CastTest, NanIsZeroAndLargeValuesSaturate) {
  Op op =
      Call("cast").With("x", Tensor::Of(OPL_FLOAT32, {6}, {kNan, kInf, -kInf, 3e9, -3e9, -1.9}));
  EXPECT_THAT(op.Text("dtype", "int32").Run().Values(),
              ElementsAre(0, INT32_MAX, INT32_MIN, INT32_MAX, INT32_MIN, -1));
  EXPECT_THAT(op.Text("dtype", "uint8").Run().Values(), ElementsAre(0, 255, 0, 255, 0, 0));
}

TEST_P(CastTest, StridesChangeNoValue) {
  const Tensor x = Uniform(OPL_FLOAT64, {2, 45, 37}, -100, 100);
  std::vector<double> expected = x.Values();
  for (double& value : expected) value = std::trunc(value);
  for (const Shape& in : StridesFor(x.shape())) {
    for (const Shape& out : StridesFor(x.shape())) {
      EXPECT_EQ(Call("cast")
                    .With("x", Restride(x, in))
                    .With("out", Tensor(OPL_INT8, x.shape(), out))
                    .Run()
                    .Values(),
                expected);
    }
  }
}

TEST_P(CastTest, WorksInPlaceBetweenTypesOfOneSize) {
  std::vector<int32_t> data(1001, 2);
  RunOnBuffers(GetParam(), "cast",
               {{"x", OPL_INT32, {1001}, data.data()}, {"out", OPL_FLOAT32, {1001}, data.data()}});
  EXPECT_THAT(data, testing::Each(0x40000000));
}

TEST(Cast, AnOutputLargerThanTheCachesIsWholeAndStaysInBounds) {
  constexpr int64_t kCount = 2'200'001;
  std::vector<int32_t> x(kCount);
  std::vector<double> out(kCount + 2, -1);
  std::iota(x.begin(), x.end(), 0);
  RunOnBuffers("cpu", "cast",
               {{"x", OPL_INT32, {kCount}, x.data()}, {"out", OPL_FLOAT64, {kCount}, &out[1]}});
  EXPECT_TRUE(std::equal(x.begin(), x.end(), out.begin() + 1));
  EXPECT_THAT((std::array{out[0], out.back()}), testing::Each(-1));
}

TEST(Cast, NeedsAType) {
  EXPECT_THAT(Op("cast").With("x", Tensor(OPL_INT8, {1})).Refusal(), HasSubstr("dtype is missing"));
}

TEST(OneHot, MarksEachIndexUnderAnyTypesAndStrides) {
  for (const int64_t classes : {1, 3, 120}) {
    const Shape shape = {classes > 3 ? 2 : 35, 33, classes};
    for (int i = 0; i < 8; ++i) {
      const Tensor x = Uniform(kIntegers[i], {shape[0], shape[1]}, 0, static_cast<double>(classes));
      std::vector<double> expected(x.size() * classes);
      for (int64_t row = 0; row < x.size(); ++row) expected[row * classes + x.GetBits(row)] = 1;
      const Op op =
          Op("one_hot")
              .Int("num_classes", classes)
              .With("x", Restride(x, StridesFor(x.shape())[i % 4]))
              .With("out", Tensor(OPL_FLOAT64 - 12 * i / 7, shape, StridesFor(shape)[i / 2]));
      EXPECT_EQ(op.Run().Values(), expected) << classes << " " << i;
    }
  }
}

TEST(OneHot, ThreadsShareOneLongRow) {
  std::vector<double> expected(100'000);
  expected[99'998] = 1;
  const Tensor out = Op("one_hot")
                         .With("x", Tensor::Of(OPL_INT64, {}, {99'998}))
                         .Int("num_classes", 100'000)
                         .Threads(3)
                         .Run();
  EXPECT_EQ(out.dtype(), OPL_FLOAT32);
  EXPECT_TRUE(out.Values() == expected);
}

TEST(OneHot, ABadIndexIsRefusedUnlessAllowed) {
  Op op = Op("one_hot").With("x", Tensor::Of(OPL_INT32, {3}, {1, -1, 2})).Int("num_classes", 2);
  EXPECT_THAT(op.Refusal(), HasSubstr("x is -1 at element 1; it must be in [0, 2)"));
  EXPECT_THAT(op.Int("allow_out_of_range", 1).Run().Values(), ElementsAre(0, 1, 0, 0, 0, 0));
  EXPECT_THAT(op.Int("num_classes", 0).Refusal(), HasSubstr("num_classes is 0"));
}

}  // namespace
}  // namespace opl::test
