#include "cli/Command.h"

namespace propscope::cli {

Command resolveCommand()
{
    return {};
}

} // namespace propscope::cli
