#include "core/readers/code/CodeUses.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    propscope::readCodeUses({reinterpret_cast<const char*>(data), size}, propscope::kNewestEngine,
                            {"A", "Glow", "Light"});
    return 0;
}
