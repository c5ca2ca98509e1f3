// What a web page does for a game that a desktop does not: it brings the pack, moves files in and
// out, loses its graphics, and lets a script ask questions.
#pragma once

#include <functional>
#include <span>

#include "hindsight/core/error.hpp"
#include "hindsight/core/types.hpp"

namespace hs::page {

// What a desktop program carries inside it.
struct Delivery {
    std::string name;
    std::string code_stamp;
    Bytes pack;
};
Delivery take_delivery();

void download(const std::string& name, std::span<const u8> bytes);

// Opens the browser's file picker. `done` is not called if the player cancels.
void choose_file(std::function<void(Result<Bytes>)> done);

// A hidden page may be closed without warning.
bool is_hidden();

// True once after a lost context has come back, with every OpenGL object gone.
bool take_new_context();

// What `window.hindsight` answers, as JSON.
struct Answers {
    std::function<std::string()> status;
    std::function<std::string(const Bytes& recording)> replay;
};
void answer_with(Answers answers);

}  // namespace hs::page
