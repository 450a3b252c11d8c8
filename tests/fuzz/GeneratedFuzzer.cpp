#include "core/readers/dumps/generated/GeneratedReader.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    const propscope::Text text(reinterpret_cast<const char*>(data), size);
    propscope::looksLikeGeneratedCode(text);
    propscope::readGeneratedCode(text, {});
    return 0;
}
