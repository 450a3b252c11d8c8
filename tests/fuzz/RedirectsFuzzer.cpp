#include "core/checks/Checks.h"
#include "core/link/Linker.h"
#include "core/model/Redirects.h"
#include "core/readers/ini/IniReader.h"

#include <cstdint>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace propscope;
    const std::string text = concat("[CoreRedirects]\n", Text(reinterpret_cast<const char*>(data), size));
    const SourceFile file{.path = "Config/DefaultEngine.ini",
                          .contents = std::make_shared<FileContents>(readIni(text))};
    const ProjectPtr project = linkProject({}, {file});
    const Redirects& redirects = project->redirects();
    for (const Redirect& redirect : redirects.all()) {
        redirects.path(RedirectKinds::all(), redirect.oldName.toString());
        redirects.instanceClassPath(redirect.newName.toString());
    }
    return runChecks(*project) ? 0 : -1;
}
