#include "core/readers/code/CodeReader.h"

namespace propscope {

FileContents readCode(Text, const ReadContext&)
{
    return {};
}

} // namespace propscope
