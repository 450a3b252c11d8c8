#include "core/readers/code/CodeUses.h"

#include <cctype>

/// Seeks every capitalised word of the text.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    const propscope::Text text(reinterpret_cast<const char*>(data), size);
    std::unordered_set<propscope::Text> names;
    for (std::size_t begin = 0, end = 0; begin < size; begin = ++end) {
        while (end < size && std::isalnum(data[end]) != 0)
            ++end;
        if (std::isupper(data[begin]) != 0)
            names.insert(text.substr(begin, end - begin));
    }
    propscope::readCodeUses(text, propscope::kNewestEngine, names);
    return 0;
}
