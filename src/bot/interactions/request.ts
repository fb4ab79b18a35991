// From Discord's JSON to what a handler is told.

import {
  type APIInteraction,
  type APIMessageComponentInteraction,
  type APIModalSubmitInteraction,
  type APIUser,
  ApplicationIntegrationType,
  ComponentType,
  InteractionContextType,
  InteractionType,
  MessageFlags,
  PermissionFlagsBits,
  SnowflakeUtil,
} from 'discord.js';
import type { Press, Request } from '../../protocol/command.js';
import { DEFAULT_FILE_BYTES } from '../../protocol/limits.js';
import type { Translator } from '../../text/translator.js';

export type PressInteraction = APIMessageComponentInteraction | APIModalSubmitInteraction;

export function userOf(interaction: APIInteraction): APIUser {
  const user = interaction.member?.user ?? interaction.user;
  if (!user) throw new Error('The interaction names no user');
  return user;
}

export function requestOf(interaction: APIInteraction, t: Translator): Request {
  const { member } = interaction;
  const user = userOf(interaction);
  return {
    caller: { id: user.id, name: member?.nick ?? user.global_name ?? user.username },
    t,
    placeId: placeIdOf(interaction),
    isInServer: interaction.guild_id !== undefined,
    isForcedPrivate:
      member !== undefined &&
      !(ApplicationIntegrationType.GuildInstall in interaction.authorizing_integration_owners) &&
      !grants(member.permissions, PermissionFlagsBits.UseExternalApps),
    applicationId: interaction.application_id,
    interactionId: interaction.id,
    at: SnowflakeUtil.timestampFrom(interaction.id),
    canAttach: !member || grants(interaction.app_permissions, PermissionFlagsBits.AttachFiles),
    attachmentBytes: interaction.attachment_size_limit ?? DEFAULT_FILE_BYTES,
    managesServer: grants(member?.permissions, PermissionFlagsBits.ManageGuild),
  };
}

export function pressOf(interaction: PressInteraction, t: Translator): Press {
  const request = requestOf(interaction, t);
  const { message } = interaction;
  // A modal that a command opened has no message, and its answer is the caller's alone.
  const isPrivate = !message || ((message.flags ?? 0) & MessageFlags.Ephemeral) !== 0;
  const isOwner = isPrivate || message?.interaction_metadata?.user.id === request.caller.id;
  const value = givenValue(interaction) ?? '';
  return Object.assign(request, { isPrivate, isOwner, messageId: message?.id, value });
}

/** In a group DM, or a DM between two members, there is only the channel to go by. */
export function placeIdOf({ guild_id, context, channel }: APIInteraction): string | null {
  if (guild_id) return guild_id;
  return context === InteractionContextType.PrivateChannel ? (channel?.id ?? null) : null;
}

function grants(permissions: string | undefined, wanted: bigint): boolean {
  return (BigInt(permissions ?? 0) & (wanted | PermissionFlagsBits.Administrator)) !== 0n;
}

/** A menu's choice, or the text in a modal's one field. */
export function givenValue({ type, data }: PressInteraction): string | undefined {
  if (type === InteractionType.MessageComponent)
    return 'values' in data ? data.values[0] : undefined;
  const [field] = data.components;
  const input = field?.type === ComponentType.Label ? field.component : undefined;
  return input?.type === ComponentType.TextInput ? input.value : undefined;
}
