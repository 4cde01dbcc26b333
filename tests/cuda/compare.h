#pragma once

#include "support/op.h"

namespace opl::test {

// The call succeeds on cpu and on cuda, and leaves the same bits in every tensor. On cuda it runs
// twice, because aligned tensors get other code. Any NaN equals any other.
testing::AssertionResult MatchesCpu(Op op);

// The recipes that cuda refuses.
inline bool IsSerial(const std::string& compat) { return compat.find("-cpu") != std::string::npos; }

}  // namespace opl::test
