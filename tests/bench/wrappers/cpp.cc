// What the C++ wrapper adds to executing a plan.
#include "bench/ratio.h"
#include "oplane/oplane.hpp"

namespace opl::bench {
namespace {

using namespace oplane;

struct Job {
  Job(const Context& context, int64_t size)
      : layout(Layout::Of<float>(size).value()),
        normal(MakePlan(context, ops::Normal{.out = layout}).value()),
        add(MakePlan(context, ops::Add{layout, layout}).value()),
        x(size, 1),
        out(size) {}

  Layout layout;
  Plan<ops::Normal> normal;
  Plan<ops::Add> add;
  std::vector<float> x, out;
  State state = State::Seed(42);
  opl_random_state c_state = opl_state_from_seed(42, 0);
};

void Check(opl_status status) {
  if (status != OPL_OK) throw std::runtime_error(opl_last_error());
}

}  // namespace

void AddComparisons() {
  SetNumThreads(1).value();
  const Context context = Context::Create().value();
  for (const int64_t size : {16, 4096, 1 << 20, 1 << 24}) {
    const auto job = std::make_shared<Job>(context, size);
    Compare("C++ normal " + std::to_string(size), size, 0.95,
            {{"C++", [job] { job->normal.Execute({.out = job->out}, job->state).value(); }},
             {"C", [job] {
                Check(opl_normal_execute(job->normal.c_handle(), nullptr, nullptr, job->out.data(),
                                         &job->c_state, nullptr, 0, nullptr));
              }}});
    Compare("C++ add " + std::to_string(size), size, 0.95,
            {{"C++", [job] { job->add.Execute({job->x, job->x, job->out}).value(); }},
             {"C", [job] {
                Check(opl_add_execute(job->add.c_handle(), job->x.data(), job->x.data(),
                                      job->out.data(), nullptr, 0, nullptr));
              }}});
  }
}

}  // namespace opl::bench
