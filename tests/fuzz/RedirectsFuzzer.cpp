#include "core/checks/Checks.h"
#include "core/link/Linker.h"
#include "core/model/Redirects.h"
#include "core/readers/ini/IniReader.h"
#include "core/rules/Rules.h"
#include "tests/fuzz/FixedProject.h"

/// Takes an .ini file through the redirects, the config rule and the checks.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace propscope;
    const std::string text = concat("[CoreRedirects]\n", Text(reinterpret_cast<const char*>(data), size));
    const SourceFile file{.path = "Config/DefaultEngine.ini",
                          .contents = std::make_shared<FileContents>(readIni(text))};
    const ProjectPtr project = linkProject({}, {file, fixedHeader()});
    const Redirects& redirects = project->redirects();
    const Type& torch = *project->findType("ATorch");
    for (const Redirect& redirect : redirects.all()) {
        redirects.path(RedirectKinds::all(), redirect.oldName.toString());
        redirects.instanceClassPath(redirect.newName.toString());
        redirects.member(redirect.kind, torch, redirect.oldName.name);
    }
    redirects.enumerator(*project->findType("EFuel"), "EFuel::Coal");
    for (const Property& property : project->findType("ALamp")->properties)
        explain(Overlay(*project), {&torch, {&property}}, Question::Config);
    return runChecks(*project, 1) ? 0 : -1;
}
