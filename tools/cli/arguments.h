// Numbers and lists as people type them. `option` names the argument in a refusal.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "oplane/random.h"

namespace opl::cli {

// "2,3", "2x3", "2 3", "[2, 3]" or "(2,)". "()" is the empty list.
std::vector<int64_t> ParseInts(const std::string& text, const std::string& option);
std::vector<double> ParseFloats(const std::string& text, const std::string& option);

// Decimal or 0x hexadecimal. '_' may group digits, and "1e6" is whole too.
int64_t ParseInt(const std::string& text, const std::string& option);
double ParseFloat(const std::string& text, const std::string& option);

// One seed or a pair, each of 64 bits. Negative ones wrap.
opl_random_state ParseState(const std::string& seed, const std::string& offset);

}  // namespace opl::cli
