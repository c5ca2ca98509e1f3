#include "hindsight/platform/web/page.hpp"

#include "hindsight/platform/web/bridge.hpp"

namespace hs::page {
namespace {

std::function<void(Result<Bytes>)> on_file_chosen;
Answers current;
std::string last_answer;

}  // namespace

HS_IMPORT(name) void page_name();
HS_IMPORT(stamp) void page_stamp();
HS_IMPORT(pack) void page_pack();
HS_IMPORT(download) void page_download(const char* name, const u8* bytes, i32 size);
HS_IMPORT(chooseFile) void page_choose_file();
HS_IMPORT(isHidden) bool page_is_hidden();
HS_IMPORT(takeNewContext) bool page_take_new_context();

HS_EXPORT(takeChosenFile) void take_chosen_file(bool was_read) {
    on_file_chosen(was_read ? Result<Bytes>(take_bytes()) : fail(take_text()));
}

HS_EXPORT(status) const char* answer_status() { return (last_answer = current.status()).c_str(); }

HS_EXPORT(replay) const char* answer_replay() {
    return (last_answer = current.replay(take_bytes())).c_str();
}

Delivery take_delivery() {
    Delivery delivery;
    page_name();
    delivery.name = take_text();
    page_stamp();
    delivery.code_stamp = take_text();
    page_pack();
    delivery.pack = take_bytes();
    return delivery;
}

void download(const std::string& name, std::span<const u8> bytes) {
    page_download(name.c_str(), bytes.data(), count(bytes));
}

void choose_file(std::function<void(Result<Bytes>)> done) {
    on_file_chosen = std::move(done);
    page_choose_file();
}

bool is_hidden() { return page_is_hidden(); }

bool take_new_context() { return page_take_new_context(); }

void answer_with(Answers answers) { current = std::move(answers); }

}  // namespace hs::page
