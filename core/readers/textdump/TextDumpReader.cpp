#include "core/readers/textdump/TextDumpReader.h"

namespace propscope {

bool looksLikeTextDump(Text)
{
    return false;
}
FileContents readTextDump(Text, const ReadContext&)
{
    return {};
}

} // namespace propscope
