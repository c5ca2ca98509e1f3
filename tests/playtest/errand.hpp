// The fixture game's real program, and what its playtests leave behind.
#pragma once

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "tests/support/process.hpp"

namespace hs::test {

using Json = nlohmann::json;
using Arguments = std::vector<std::string>;

constexpr const char* errand_path = HS_BIN "/errand";

inline Arguments operator+(Arguments first, const Arguments& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

inline Finished errand(const Arguments& arguments) {
    return run(Arguments{errand_path} + arguments);
}

inline Arguments planting(const Arguments& faults) {
    Arguments arguments;
    for (const std::string& fault : faults)
        arguments = arguments + Arguments{"--set", "planted." + fault + "=true"};
    return arguments;
}

struct Playtested {
    explicit Playtested(const Arguments& arguments)
        : finished(errand(Arguments{"playtest", "--out", folder.path()} + arguments)) {}

    std::string text(const std::string& name) const { return read_text(folder.path(name)); }
    Json summary() const { return Json::parse(text("summary.json")); }

    Arguments titles() const {
        Arguments all;
        const Json whole = summary();
        for (const Json& finding : whole["findings"]) all.push_back(finding["title"]);
        return all;
    }

    Json finding(const std::string& title) const {
        const Json whole = summary();
        for (const Json& each : whole["findings"]) {
            if (each["title"].get<std::string>().find(title) != std::string::npos) return each;
        }
        throw std::runtime_error("no finding says " + title + ": " + finished.err);
    }

    std::string replay_of(const std::string& title) const {
        return folder.path(finding(title)["replay"]);
    }

    Scratch folder;
    Finished finished;
};

// The fixture's pack, with one passage of its content replaced.
inline std::string edited_pack(const Scratch& folder, const std::string& before,
                               const std::string& after) {
    std::string toml = read_text(HS_SOURCE "/tests/playtest/errand/content/game.toml");
    folder.write("content/game.toml", toml.replace(toml.find(before), before.size(), after));
    const Finished baked =
        run({tool_path, "bake", folder.path("content"), "-o", folder.path("pack")});
    EXPECT_EQ(baked.status, 0) << baked.err;
    return folder.path("pack");
}

}  // namespace hs::test
