// A shelf in the browser's IndexedDB. A receipt means that the transaction has committed, and a
// browser cannot wait for one, so `take_receipt` never does.
#pragma once

#include "hindsight/platform/shelf.hpp"

namespace hs {

// Games that share an origin keep apart by their ids. Fails if the browser blocks storage.
Result<std::unique_ptr<Shelf>> open_database(std::string game_id);

}  // namespace hs
