// Helpers for the sources that Highway compiles once for each instruction set. Include it after
// <hwy/foreach_target.h>; its guard lets it in again for each of them.
//
// Those sources use only exact operations on single lanes, and never `MulAdd`. They do no float
// arithmetic on `Vec2` either, since the compiler may fuse that where the target has FMA.
#if defined(HINDSIGHT_SIM_SIMD_HPP) == defined(HWY_TARGET_TOGGLE)
#ifdef HINDSIGHT_SIM_SIMD_HPP
#undef HINDSIGHT_SIM_SIMD_HPP
#else
#define HINDSIGHT_SIM_SIMD_HPP
#endif

#include <hwy/highway.h>

#include <array>

#include "hindsight/core/types.hpp"

HWY_BEFORE_NAMESPACE();
namespace hs::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr i32 most_lanes = 16;

template <class T>
using Lanes = hn::CappedTag<T, most_lanes>;

// Calls `step(tag, index)` on whole vectors and then on single lanes, so one body serves both.
template <class T, class Step>
HWY_INLINE void for_each_vector(i32 size, Step step) {
    const auto lanes = static_cast<i32>(hn::Lanes(Lanes<T>()));
    i32 i = 0;
    for (; i + lanes <= size; i += lanes) step(Lanes<T>(), i);
    for (; i < size; ++i) step(hn::CappedTag<T, 1>(), i);
}

// Bit `i` is lane `i`.
template <class D>
HWY_INLINE u32 bits_of(D d, hn::Mask<D> mask) {
    std::array<u8, 8> bytes{};
    hn::StoreMaskBits(d, mask, bytes.data());
    return static_cast<u32>(std::bit_cast<u64>(bytes));
}

}  // namespace hs::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
