#include "cli/Command.h"

namespace propscope::cli {

Command checkCommand()
{
    return {};
}

} // namespace propscope::cli
