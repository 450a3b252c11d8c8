#include "app/cli/Command.h"
#include "core/output/targeting/ResolutionOutput.h"
#include "core/targeting/SceneJson.h"

namespace propscope::cli {
namespace {

ExitStatus runResolve(const Invocation& invocation)
{
    const auto scene = targeting::loadScene(invocation.arguments.front());
    if (!scene)
        return invocation.console.fail(scene.error());
    const EngineVersion version = invocation.settings.version.value_or(kNewestEngine);
    invocation.console.print(invocation.format == "json" ? targeting::resolutionAsJson(*scene, version)
                                                         : targeting::resolutionAsText(*scene, version));
    return ExitStatus::Done;
}

} // namespace

Command resolveCommand()
{
    return {.name = "resolve",
            .argumentSyntax = "SCENE.json",
            .summary = "Work out where a FGameplayAbilityTargetingLocationInfo points, and why.",
            .mostArguments = 1,
            .formats = {"text", "json"},
            .run = runResolve};
}

} // namespace propscope::cli
