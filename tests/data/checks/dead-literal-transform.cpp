void UThrow::Aim()
{
	FGameplayAbilityTargetingLocationInfo Start = MakeTargetLocationInfoFromOwnerActor();
	Start.LiteralTransform = Hand;
}

// A near miss.
void UThrow::AimLiterally()
{
	FGameplayAbilityTargetingLocationInfo Start = MakeTargetLocationInfoFromOwnerActor();
	Start.LiteralTransform = Hand;
	Start.LocationType = EGameplayAbilityTargetingLocationType::LiteralTransform;
}
