// Numbers of fixed width. State, hashes and random numbers use only these, because `long` and
// `size_t` change width between the desktop and the browser.
#pragma once

#include <bit>
#include <cfloat>
#include <cstdint>
#include <vector>

#ifdef __FAST_MATH__
#error "Fast math gives different results on different compilers. Remove -ffast-math and -Ofast."
#endif
static_assert(FLT_EVAL_METHOD == 0, "Floats must be evaluated at their own precision.");
static_assert(std::endian::native == std::endian::little, "Hashes and files are little-endian.");

namespace hs {

using i8 = std::int8_t;
using i16 = std::int16_t;
using i32 = std::int32_t;
using i64 = std::int64_t;
using u8 = std::uint8_t;
using u16 = std::uint16_t;
using u32 = std::uint32_t;
using u64 = std::uint64_t;

using Bytes = std::vector<u8>;

constexpr i32 ticks_per_second = 60;

// Carries a type to a function that is found by argument-dependent look-up.
template <class T>
struct Tag {
    using Is = T;
};

// The size of a container as a number that is the same on every platform.
constexpr i32 count(const auto& container) { return static_cast<i32>(container.size()); }

}  // namespace hs
