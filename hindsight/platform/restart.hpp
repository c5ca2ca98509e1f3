// What a program needs in order to give way to a new build of itself. Desktop only.
#pragma once

#include <optional>
#include <span>

#include "hindsight/core/error.hpp"
#include "hindsight/core/reflect.hpp"
#include "hindsight/core/vec.hpp"

namespace hs {

// The full path of this program's file, through any links.
std::string own_program();

// Becomes `program`, with the same arguments and streams, and hands it these bytes. It returns
// only if that cannot be done.
Error restart(const std::string& program, std::span<const u8> handover);

// What the program that this one replaced handed over, once.
std::optional<Bytes> take_handover();

// These are about the window that is open.
struct WindowPlace {
    Cell corner;
    Cell size;
};
HS_FIELDS(WindowPlace, corner, size);

std::optional<WindowPlace> window_place();  // nothing while it fills the screen
void move_window(const WindowPlace& place);
bool window_has_keyboard();

}  // namespace hs
