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

void UThrow::AimThroughCalls()
{
	auto Start = Cast<UThrow>(GetAbilities()[0])->MakeTargetLocationInfoFromOwnerActor();
	Start.LiteralTransform = Hand;
}

void UThrow::AimOverwritten()
{
	Start.LocationType = EGameplayAbilityTargetingLocationType::LiteralTransform;
	Start = GetAbility()->MakeTargetLocationInfoFromOwnerActor();
	Start.LiteralTransform = Hand;
}

// A near miss: the type is overwritten only sometimes.
void UThrow::AimEitherWay()
{
	Start.LocationType = EGameplayAbilityTargetingLocationType::LiteralTransform;
	if (bFromOwner)
		Start = MakeTargetLocationInfoFromOwnerActor();
	Start.LiteralTransform = Hand;
	if (bFromMesh)
	{
		Start = MakeTargetLocationInfoFromOwnerSkeletalMeshComponent(Socket);
	}
	Start.LiteralTransform = Hand;
}
