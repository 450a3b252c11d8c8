#include "cli/Command.h"

namespace propscope::cli {

Command diffCommand()
{
    return {};
}

} // namespace propscope::cli
