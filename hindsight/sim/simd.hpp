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

#include "hindsight/sim/pairs.hpp"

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

template <class D>
struct Points {
    hn::Vec<D> x;
    hn::Vec<D> y;
};

template <class D>
HWY_INLINE Points<D> load_points(D d, const Vec2* first) {
    Points<D> points;
    hn::LoadInterleaved2(d, reinterpret_cast<const float*>(first), points.x, points.y);
    return points;
}

template <class D>
HWY_INLINE hn::Vec<D> load_radii(D d, const Radii& radii, i32 index) {
    return radii.column.empty() ? hn::Set(d, radii.shared) : hn::LoadU(d, &radii.column[index]);
}

template <class V>
HWY_INLINE V squared_length(V x, V y) {
    return hn::Add(hn::Mul(x, x), hn::Mul(y, y));
}

// Bit `i` is lane `i`.
template <class D>
HWY_INLINE u32 bits_of(D d, hn::Mask<D> mask) {
    // Reading more bytes than were just written would stall the CPU.
    std::conditional_t<(hn::MaxLanes(D()) > 8), u16, u8> bits = 0;
    hn::StoreMaskBits(d, mask, reinterpret_cast<u8*>(&bits));
    return bits;
}

// `1 << exponent`, up to 30, by way of a float. SSE and wasm cannot shift lanes by different
// amounts, and in Highway 1.0.3 `Shl` gives a wrong answer for a single lane.
template <class V>
HWY_INLINE V power_of_two(V exponent) {
    const hn::DFromV<V> du;
    const V float_bits = hn::ShiftLeft<23>(hn::Add(exponent, hn::Set(du, 127)));
    const auto power = hn::BitCast(hn::Rebind<float, decltype(du)>(), float_bits);
    return hn::BitCast(du, hn::ConvertTo(hn::RebindToSigned<decltype(du)>(), power));
}

}  // namespace hs::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
