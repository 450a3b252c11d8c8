#include "core/diff/Diff.h"

namespace propscope {

std::vector<Change> diffProjects(const Project&, const Project&)
{
    return {};
}
std::string changesAsMarkdown(const std::vector<Change>&)
{
    return {};
}

} // namespace propscope
