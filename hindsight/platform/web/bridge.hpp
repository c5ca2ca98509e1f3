// How the program and the scripts in page/ call each other. Only numbers cross: text goes out as
// the address of a C string, and bytes come in through an inbox that the script has just filled.
//
//     HS_IMPORT(key_label) void fetch_key_label(i32 usage);
//     fetch_key_label(4);
//     const std::string label = take_text();
#pragma once

#include <string>

#include "hindsight/core/types.hpp"

#define HS_IMPORT(name) extern "C" [[clang::import_module("page"), clang::import_name(#name)]]
#define HS_EXPORT(name) extern "C" [[clang::export_name(#name)]]

namespace hs {

// Each empties the inbox.
Bytes take_bytes();
std::string take_text();

}  // namespace hs
