// Real files and real programs, for tests.
#pragma once

#include <sys/types.h>

#include <filesystem>
#include <string>
#include <vector>

namespace hs::test {

constexpr const char* tool_path = HS_BIN "/hindsight";

// A new folder that is deleted with everything in it.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    std::string path(const std::string& name = "") const { return root_ / name; }

    // Makes any folders on the way, and gives the full path.
    std::string write(const std::string& name, std::string_view bytes) const;

private:
    std::filesystem::path root_;
};

std::string read_text(const std::string& path);

struct Finished {
    int status = 0;  // 128 plus the number of a signal that ended it
    std::string out;
    std::string err;
};

// A program that runs beside the test, and is killed if the test ends first. No shell is involved.
class Process {
public:
    explicit Process(const std::vector<std::string>& command);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    std::string out_so_far() const;
    std::string err_so_far() const;
    void signal(int number) const;
    Finished wait();

private:
    Scratch output_;
    pid_t id_ = 0;
};

inline Finished run(const std::vector<std::string>& command) { return Process(command).wait(); }

}  // namespace hs::test
