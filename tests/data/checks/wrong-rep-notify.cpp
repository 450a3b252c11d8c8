void UFuel::OnRep_Oil() { GAMEPLAYATTRIBUTE_REPNOTIFY(UFuel, Oil, Oil); }
void UFuel::OnRep_MaxOil() { GAMEPLAYATTRIBUTE_REPNOTIFY(UFuel, MaxOil, MaxOil); }

void UFuel::OnRep_Gas()
{
	GAMEPLAYATTRIBUTE_REPNOTIFY(UFuel, Gas, Gas);
	GAMEPLAYATTRIBUTE_REPNOTIFY(UFuel, MaxGas, MaxGas);
}
