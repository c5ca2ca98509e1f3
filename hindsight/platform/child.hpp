// Other programs, run without a shell. Desktop only.
//
//     auto child = Child::start({tool, "watch", content}, folder);
//     if (auto message = (*child)->take_message()) use(*message);   // each frame
#pragma once

#include <chrono>
#include <memory>
#include <optional>

#include "hindsight/core/error.hpp"
#include "hindsight/core/types.hpp"

namespace hs {

// In parts, so that a large one need not be copied to join it to the rest.
using Message = std::vector<Bytes>;

// A program that runs beside this one and sends it messages. It is ended with this object.
class Child {
public:
    // It runs in `folder`, and shares this program's stderr.
    static Result<std::unique_ptr<Child>> start(const std::vector<std::string>& command,
                                                const std::string& folder);
    virtual ~Child() = default;

    // The newest message, once. Older ones that were not taken are lost. It never waits.
    virtual std::optional<Message> take_message() = 0;
    virtual bool has_ended() const = 0;
};

// The child's side, on its stdout.
void send_to_parent(const Message& message);
bool parent_stays_for(std::chrono::milliseconds time);  // false as soon as it has gone

struct Ending {
    bool succeeded = false;
    std::string messages;  // its stderr
};

// Waits for a program to end. It fails only if the program cannot be started.
Result<Ending> run_to_end(const std::vector<std::string>& command);

}  // namespace hs
