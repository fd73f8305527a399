// The standard headers that most of the packer and the tests include.

#ifndef SINEW_TOOLCHAINS_PRECOMPILED_STANDARD_H_
#define SINEW_TOOLCHAINS_PRECOMPILED_STANDARD_H_

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <chrono>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <random>
#include <set>
#include <span>
#include <sstream>
#include <string>
#include <string_view>
#include <tuple>
#include <unordered_map>
#include <variant>
#include <vector>

#endif  // SINEW_TOOLCHAINS_PRECOMPILED_STANDARD_H_
