#include "core/checks/Checks.h"

namespace propscope {

std::vector<CheckInfo> allChecks()
{
    return {};
}
std::expected<std::vector<Problem>, Message> runChecks(const Project&, int)
{
    return {};
}

} // namespace propscope
