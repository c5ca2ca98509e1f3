// The other half is page/database.js. It reads the keys, calls `decide` while the transaction is
// still open, and calls `settle` once that has committed or failed.
#include "hindsight/platform/web/database.hpp"

#include <utility>

#include "hindsight/platform/web/bridge.hpp"

namespace hs {

HS_IMPORT(hasDatabase) bool page_has_database();
HS_IMPORT(wantFile) void page_want_file(const char* key);
HS_IMPORT(transact) void page_transact(const char* game_id, void* database);
HS_IMPORT(foundFile) bool page_found_file(i32 index);
HS_IMPORT(putFile) void page_put_file(const char* key, const u8* bytes, i32 size);
HS_IMPORT(removeFile) void page_remove_file(const char* key);

class Database : public Shelf {
public:
    explicit Database(std::string game_id) : game_id_(std::move(game_id)) {}
    ~Database() override { HS_ASSERT(!transaction_, "the page still has a transaction open"); }

    void begin(Transaction transaction) override {
        for (const std::string& key : transaction.keys) page_want_file(key.c_str());
        transaction_ = std::move(transaction);
        result_ = {};
        page_transact(game_id_.c_str(), this);
    }

    std::optional<Receipt> take_receipt(bool /*wait*/) override {
        return std::exchange(receipt_, {});
    }

    void decide() {
        std::vector<Transaction::Found> files(transaction_->keys.size());
        for (i32 i = 0; i < count(files); ++i) {
            if (page_found_file(i)) files[i] = take_bytes();
        }
        const auto writes = transaction_->decide(files);
        if (!writes) {
            result_ = fail(writes);
            return;
        }
        for (const auto& [key, bytes] : *writes) {
            if (bytes) {
                page_put_file(key.c_str(), bytes->data(), count(*bytes));
            } else {
                page_remove_file(key.c_str());
            }
        }
    }

    void settle(bool committed) {
        receipt_ = {committed ? result_ : fail(take_text())};
        transaction_.reset();
    }

private:
    std::string game_id_;
    std::optional<Transaction> transaction_;
    Result<> result_;
    std::optional<Receipt> receipt_;
};

HS_EXPORT(decide) void decide_for(Database& database) { database.decide(); }

HS_EXPORT(settle) void settle_for(Database& database, bool committed) {
    database.settle(committed);
}

Result<std::unique_ptr<Shelf>> open_database(std::string game_id) {
    if (!page_has_database()) return fail("the browser blocks storage");
    return std::make_unique<Database>(std::move(game_id));
}

}  // namespace hs
