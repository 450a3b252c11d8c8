using UnrealBuildTool;

public class LanternEditor : ModuleRules
{
	public LanternEditor(ReadOnlyTargetRules Target) : base(Target)
	{
		PCHUsage = PCHUsageMode.UseExplicitOrSharedPCHs;
		PrivateDependencyModuleNames.AddRange(new[] { "Core", "CoreUObject", "Engine", "Lantern", "UnrealEd" });
	}
}
