// These are plain loops without branches. Highway only has them compiled for each instruction set.
#include "hindsight/core/scans.hpp"

#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "hindsight/core/scans.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace hs::HWY_NAMESPACE {
namespace {

// Adding the lowest bit of the exponent carries into the sign only if the exponent is all ones.
template <class Bits>
bool all_finite(std::span<const u8> bytes, Bits exponent) {
    const Bits lowest = exponent & (0 - exponent);
    Bits carried = 0;
    for (std::size_t i = 0; i < bytes.size() / sizeof(Bits); ++i) {
        Bits bits = 0;
        std::memcpy(&bits, bytes.data() + i * sizeof bits, sizeof bits);
        carried |= (bits & exponent) + lowest;
    }
    return carried >> (8 * sizeof(Bits) - 1) == 0;
}

bool all_boolean(std::span<const u8> bytes) {
    u8 bits = 0;
    for (const u8 byte : bytes) bits |= byte;
    return bits <= 1;
}

bool scan_numbers(Scalar scalar, std::span<const u8> numbers) {
    switch (scalar) {
        case Scalar::boolean: return all_boolean(numbers);
        case Scalar::f32: return all_finite<u32>(numbers, 0x7f800000);
        case Scalar::f64: return all_finite<u64>(numbers, 0x7ff0000000000000);
        default: return true;
    }
}

// Any that fails to rise leaves the top bit set.
bool scan_ids(std::span<const u64> ids) {
    u64 faults = ids.empty() ? 0 : ids[0] | (ids[0] - 1);
    for (std::size_t i = 1; i < ids.size(); ++i) faults |= ids[i] | (ids[i] - ids[i - 1] - 1);
    return faults >> 63 == 0;
}

}  // namespace
}  // namespace hs::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hs {

HWY_EXPORT(scan_numbers);
HWY_EXPORT(scan_ids);

bool are_possible(Scalar scalar, std::span<const u8> numbers) {
    return HWY_DYNAMIC_DISPATCH(scan_numbers)(scalar, numbers);
}

bool ids_rise(std::span<const u64> ids) { return HWY_DYNAMIC_DISPATCH(scan_ids)(ids); }

}  // namespace hs
#endif
