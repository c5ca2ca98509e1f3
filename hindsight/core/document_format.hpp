// What the encoder and the decoder agree on.
#pragma once

#include <array>
#include <span>

#include "hindsight/core/types.hpp"

namespace hs::document {

constexpr std::array<u8, 4> magic{'H', 'i', 'n', 'd'};
constexpr u32 format_version = 1;

// Every version keeps this header, so that a newer file is never mistaken for a damaged one.
struct Header {
    std::array<u8, 4> signature = magic;
    u32 version = format_version;
    u64 checksum = 0;
};

u64 checksum(std::span<const u8> body, u32 version);

// The low bits of a value's first byte. They follow the order of `Value::data`.
enum class Code : u8 { none, boolean, integer, real, text, bytes, list, record, rows };
constexpr u8 has_source = 0x80;

}  // namespace hs::document
