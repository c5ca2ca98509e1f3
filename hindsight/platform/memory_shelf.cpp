#include "hindsight/platform/memory_shelf.hpp"

#include <utility>

namespace hs {
namespace {

class MemoryShelf : public Shelf {
public:
    explicit MemoryShelf(std::shared_ptr<MemoryFiles> files) : files_(std::move(files)) {}

    void begin(Transaction transaction) override {
        std::vector<Transaction::Found> found;
        found.reserve(transaction.keys.size());
        for (const std::string& key : transaction.keys) {
            found.emplace_back(files_->contains(key) ? std::optional(files_->at(key))
                                                     : std::nullopt);
        }
        receipt_ = {transaction.decide(found).map([this](std::vector<Transaction::Write> writes) {
            for (auto& [key, bytes] : writes) {
                files_->erase(key);
                if (bytes) files_->emplace(key, std::move(*bytes));
            }
        })};
    }

    std::optional<Receipt> take_receipt(bool /*wait*/) override {
        return std::exchange(receipt_, {});
    }

private:
    std::shared_ptr<MemoryFiles> files_;
    std::optional<Receipt> receipt_;
};

}  // namespace

std::unique_ptr<Shelf> open_memory(std::shared_ptr<MemoryFiles> files) {
    return std::make_unique<MemoryShelf>(std::move(files));
}

}  // namespace hs
