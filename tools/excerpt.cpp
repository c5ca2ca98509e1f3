#include "tools/excerpt.hpp"

#include <filesystem>
#include <set>

#include "tools/merge.hpp"
#include "tools/toml_file.hpp"

namespace hs {
namespace {

namespace fs = std::filesystem;

using Paths = std::vector<std::string>;

Result<Paths> list_folder_of(const std::string& path) {
    std::error_code ignored;
    const fs::path beside = fs::absolute(path, ignored).lexically_normal().parent_path();
    for (fs::path folder = beside; folder.has_relative_path(); folder = folder.parent_path()) {
        if (folder.filename() == "content") return list_files(folder, Reach::whole_tree);
    }
    return list_files(beside, Reach::one_folder);
}

// A record with nothing but `key`, which is taken out of `table` if it is there.
Value only(std::string_view key, Value& table) {
    if (!table.find(key)) return Record{};
    return Record{{std::string(key), table.take(key)}};
}

// What the folder's other TOML files have to say about the file at `path`.
List borrow_from_neighbours(const std::string& path, const Paths& folder, Problems& problems) {
    List parts;
    for (const std::string& other : folder) {
        std::error_code ignored;
        if (kind_of(other) != FileKind::toml || fs::equivalent(other, path, ignored)) continue;
        Problems its_problems;
        Value document = read_toml(other, its_problems);
        if (!its_problems.result())
            problems.warn(whole_file(other), "skipped, since it has errors");

        parts.push_back(only("palettes", document));
        Value* pictures = document.find("pictures");
        if (pictures && kind_of(path) != FileKind::toml) {
            parts.emplace_back(Record{{"pictures", only(picture_name(path).text(), *pictures)}});
        }
    }
    return parts;
}

Paths picture_files_named_in(const Value& document, const Paths& folder) {
    const Value* pictures = document.find("pictures");
    if (!pictures || !pictures->get<Record>()) return {};
    std::set<std::string_view> names;
    for (const Member& member : *pictures->get<Record>()) names.insert(member.key);

    Paths files;
    for (const std::string& path : folder) {
        if (is_picture(path) && names.contains(picture_name(path).text())) files.push_back(path);
    }
    return files;
}

}  // namespace

Result<Excerpt> read_excerpt(const std::string& path, Problems& problems) {
    const auto folder = list_folder_of(path);
    if (!folder) return fail(folder);

    Excerpt excerpt;
    List parts = borrow_from_neighbours(path, *folder, problems);
    if (is_picture(path)) {
        excerpt.files.pictures = {path};
    } else {
        parts.push_back(read_toml(path, problems));
        excerpt.files.pictures = picture_files_named_in(parts.back(), *folder);
    }
    excerpt.document = merge(std::move(parts), problems);
    if (auto read = problems.result(); !read) return fail(read);
    return excerpt;
}

}  // namespace hs
