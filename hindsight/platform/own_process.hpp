// The processor time and the memory of this process. Desktop only.
#pragma once

namespace hs {

// The processor time that the calling thread has had.
double thread_seconds();

// From now on, large blocks that are freed stay with the process. It is for one that fills and
// frees many megabytes again and again, where fresh pages would cost more than the filling.
void keep_freed_memory();

}  // namespace hs
