void ALamp::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);
	DOREPLIFETIME_CONDITION(ALamp, Glow, COND_OwnerOnly);
	DOREPLIFETIME_WITH_PARAMS_FAST(ThisClass, Heat, FDoRepLifetimeParams());
	DISABLE_REPLICATED_PROPERTY(ALamp, Oil);
}

void AOpaque::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	RegisterEverything(OutLifetimeProps);
}

ANoList::ANoList() {}
