#include "tests/support/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace hs::test {

namespace fs = std::filesystem;

Scratch::Scratch() {
    std::string pattern = fs::temp_directory_path() / "hindsight-XXXXXX";
    if (!mkdtemp(pattern.data())) throw std::runtime_error("cannot make " + pattern);
    root_ = pattern;
}

Scratch::~Scratch() {
    std::error_code ignored;
    fs::remove_all(root_, ignored);
}

std::string Scratch::write(const std::string& name, std::string_view bytes) const {
    fs::create_directories((root_ / name).parent_path());
    std::ofstream(root_ / name, std::ios::binary) << bytes;
    return path(name);
}

std::string read_text(const std::string& path) {
    const std::ifstream file(path, std::ios::binary);
    if (!file) throw std::runtime_error("cannot read " + path);
    return (std::ostringstream() << file.rdbuf()).str();
}

Process::Process(const std::vector<std::string>& command) {
    std::vector<char*> arguments(command.size() + 1);
    for (std::size_t i = 0; i < command.size(); ++i)
        arguments[i] = const_cast<char*>(command[i].c_str());

    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, 1, output_.write("out", "").c_str(), O_WRONLY, 0);
    posix_spawn_file_actions_addopen(&files, 2, output_.write("err", "").c_str(), O_WRONLY, 0);
    const int error = posix_spawnp(&id_, arguments[0], &files, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&files);
    if (error != 0) throw std::runtime_error("cannot start " + command[0]);
}

Process::~Process() {
    if (id_ == 0) return;
    signal(SIGKILL);
    waitpid(id_, nullptr, 0);
}

std::string Process::out_so_far() const { return read_text(output_.path("out")); }

std::string Process::err_so_far() const { return read_text(output_.path("err")); }

void Process::signal(int number) const {
    if (id_ != 0) kill(id_, number);
}

Finished Process::wait() {
    int status = 0;
    waitpid(id_, &status, 0);
    id_ = 0;
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), out_so_far(),
            err_so_far()};
}

}  // namespace hs::test
