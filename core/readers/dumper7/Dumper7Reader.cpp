#include "core/readers/dumper7/Dumper7Reader.h"

namespace propscope {

bool looksLikeDumper7(Text)
{
    return false;
}
FileContents readDumper7(Text, const ReadContext&)
{
    return {};
}

} // namespace propscope
