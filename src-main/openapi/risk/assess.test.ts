import { expect, test } from 'vitest';
import { assessRisk } from './assess.ts';

// Model-labelled: METHOD PATH, then the operationId and the summary where there are any.
const CASES = {
  reads: `
    GET /notes
    QUERY /notes
    HEAD /notes/{id}
    GET /deleted-notes listDeletedNotes
    GET /notes/deleted
    GET /notes/{id}/updates
    GET /notes/{id}/deletion
    GET /notes/{id}/delete-status getDeleteStatus
    GET /notes/delete/{job}/status
    GET /settings/reset-policy
    GET /orders/{id}/refund getRefund
    GET /repos/{id}/archive
    GET /posts/{id} getPost
    GET /deploy_keys getDeployKeys
    GET /add-ons addOnsList
    GET /addresses addressList
    GET /clusters/{id}/updateRuns UpdateRuns_List
    GET /markers deleteMarkers.get
    GET /daemonsets/{name} watchNamespacedDaemonSet
    GET /branches/{id}/allow-to-delete getAllowToDelete
    GET /events/{id}/start getEventStart Get the start of an event
    GET /drop-off
    GET /set/{code}
    GET /api/v2/move/{id}/
    GET /stop-area/{id}
    GET /reasons cancel_reasons_list
    GET /tasks/delete-jobs listDeleteJobs
    GET /#Action=DescribeQueues GET_DescribeQueues`,
  changes: `
    POST /search search
    POST /notes/deleted/restore restoreDeletedNotes
    PUT /notes/{id}/delete-protection setDeleteProtection
    PATCH /buckets/{id} updateAutoDelete
    POST /removal-requests
    GET /notes/create
    GET /createJob
    GET /setStatus
    GET /light/set/{level}
    GET /set/{level} - Set the level
    GET /stop/{id}
    GET /cache/invalidate
    GET /users/{id}/follow
    GET /updateUsers
    GET /api updateStatus
    GET /api stopTask
    GET /machines/{id}/restart
    GET /machines/{id}/start
    GET /chat.update chat_update
    GET /api setPassword
    GET /users/{id} getOrCreateUser
    GET /stopscans - Stop all scans
    GET /#Action=CompleteUpload GET_CompleteUpload
    GET /mail sendMailUsingGET`,
  deletes: `
    DELETE /notes/{id} getNote
    GET /users/{id}/delete getUsersIdDelete
    GET /delete/user/{id}
    GET /deleteuser.php
    GET /rest?method=photos.delete
    GET /revoke-token
    GET /api/delete_page.php
    GET /delete/task/{id}
    GET /api tasks_delete_job
    GET /api clearLogs
    POST /purge-queue
    POST /api adminDeleteEvent
    POST /mappings/remove-by-metadata
    POST /jobs:purge
    POST /trash/empty
    POST /pods/{id}/evict
    POST /notes/batchDelete
    POST /notes/bulk_remove
    POST /notes notes.destroy
    POST /notes noteDeleteAll
    POST /notes findAndDelete
    POST /caches/{id}/clear
    POST /#X-Amz-Target=Tables.DeleteTable DeleteTable
    PURGE /cache`,
  undeclared: `
    C++ /files/{id} copyIt
    COPY /files/{id}`,
};

for (const [risk, lines] of Object.entries(CASES)) {
  test.each(lines.trim().split(/\n\s*/))(`${risk}: %s`, (line) => {
    const [method, path, id = '-', ...summary] = line.split(' ');
    expect(
      assessRisk({ method, path, operationId: id === '-' ? undefined : id, summary: summary.join(' ') }).risk,
    ).toBe(risk);
  });
}

test('a raised risk says why, and is not safe to repeat', () => {
  expect(assessRisk({ method: 'GET', path: '/notes/{id}/remove', summary: '' })).toMatchObject({
    safeToRepeat: false,
    reason: expect.stringContaining('"remove"'),
  });
});
