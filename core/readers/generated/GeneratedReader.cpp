#include "core/readers/generated/GeneratedReader.h"

namespace propscope {

bool looksLikeGeneratedCode(Text)
{
    return false;
}
FileContents readGeneratedCode(Text, const ReadContext&)
{
    return {};
}

} // namespace propscope
